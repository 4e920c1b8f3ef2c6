import { strategies } from "@matchtable/bots";
import type { Seat } from "@matchtable/rules";
import type { Settings } from "../../settings.ts";
import type { Lobby, Occupant } from "../log/entry.ts";
import { awaitedBy, awaitsReady, type Play, type TableState } from "../log/state.ts";
import type { Presence } from "./presence.ts";

const READY_WAIT_MS = 30_000;
const BOTS_ONLY_PAUSE_MS = 5_000;

/** Something that the table does by itself, at a table time. */
export type Deadline = { readonly at: number } & (
  | { readonly kind: "timer" }
  | { readonly kind: "bot" | "fallback"; readonly seat: Seat }
  | { readonly kind: "stand-in"; readonly member: string }
  | { readonly kind: "pass-host"; readonly member: string }
);

export function playedByStandIn({ member, bot }: Occupant, lobby: Lobby, presence: Presence): boolean {
  return !bot && member !== undefined && lobby.settings.standIns && presence.hasStandIn(member);
}

export function isAutomatic(occupant: Occupant | undefined, lobby: Lobby, presence: Presence): boolean {
  return occupant !== undefined && (occupant.bot !== undefined || playedByStandIn(occupant, lobby, presence));
}

/** The move that is made for a person if they take too long. */
export function turnDeadline(
  { lobby, play, clockSetAt }: TableState,
  presence: Presence,
): Deadline | undefined {
  if (!play) return undefined;
  const { turnSeconds } = lobby.settings;
  const [since, wait] = awaitsReady(play.status)
    ? [play.firstReadyAt, READY_WAIT_MS]
    : [Math.max(play.turnAt, clockSetAt), turnSeconds * 1000];
  if (since === undefined || wait === 0) return undefined;
  const seat = awaitedBy(play.status).find((awaited) => !isAutomatic(lobby.seats[awaited], lobby, presence));
  return seat === undefined ? undefined : { kind: "fallback", seat, at: since + wait };
}

/** The earliest deadline. A table with none runs no timer. */
export function nextDeadline(
  state: TableState,
  presence: Presence,
  settings: Settings,
): Deadline | undefined {
  if (presence.count === 0) return undefined;
  const { lobby, play } = state;
  let deadline = hostDeadline(lobby, presence, settings);
  if (!play || play.status.over) return deadline;
  const due = play.match.game.timer?.due(play.match.state);
  if (due !== undefined) deadline = earlier(deadline, { kind: "timer", at: due });
  deadline = earlier(deadline, botDeadline(play, lobby, presence, settings));
  deadline = earlier(deadline, turnDeadline(state, presence));
  if (!lobby.settings.standIns) return deadline;
  for (const { member, bot } of lobby.seats) {
    if (bot || !member || presence.here(member) || presence.hasStandIn(member)) continue;
    const at = presence.absentSince(member) + settings.STAND_IN_SECONDS * 1000;
    deadline = earlier(deadline, { kind: "stand-in", member, at });
  }
  return deadline;
}

function earlier(first: Deadline | undefined, second: Deadline | undefined): Deadline | undefined {
  return !first || (second && second.at < first.at) ? second : first;
}

function botDeadline(
  play: Play,
  lobby: Lobby,
  presence: Presence,
  { BOT_PACE }: Settings,
): Deadline | undefined {
  const automatic = (seat: Seat): boolean => isAutomatic(lobby.seats[seat], lobby, presence);
  const awaited = awaitedBy(play.status);
  const seat = awaited.find(automatic);
  if (seat === undefined) return undefined;
  if (!awaitsReady(play.status)) {
    return { kind: "bot", seat, at: play.stepAt + strategies[lobby.game].pace(play.board) * BOT_PACE };
  }
  if (!awaited.every(automatic)) return undefined;
  const botsOnly = lobby.seats.every((_, other) => automatic(other));
  return { kind: "bot", seat, at: play.turnAt + (botsOnly ? BOTS_ONLY_PAUSE_MS * BOT_PACE : 0) };
}

/** Hosting passes to a spectator only where no person has a seat: a host can hand out seats, and with them cards. */
function hostDeadline(lobby: Lobby, presence: Presence, settings: Settings): Deadline | undefined {
  const { host, seats, members } = lobby;
  const mayReturn = members.some(({ id }) => id === host);
  if (mayReturn && presence.here(host)) return undefined;
  const players = seats.flatMap((occupant) => occupant.member ?? []);
  const candidates = players.length > 0 ? players : members.map(({ id }) => id);
  const member = candidates.find((id) => presence.here(id));
  if (!member) return undefined;
  const at = mayReturn ? presence.absentSince(host) + settings.HOST_GRACE_SECONDS * 1000 : 0;
  return { kind: "pass-host", member, at };
}
