import { strategyFor } from "@matchtable/bots";
import type { BotLevel, Seat } from "@matchtable/rules";
import type { Settings } from "../../settings.ts";
import type { Lobby, Occupant } from "../log/entry.ts";
import { awaitedBy, awaitsReady, hasResigned, type Play } from "../log/play.ts";
import type { TableState } from "../log/state.ts";
import type { Presence } from "./presence.ts";

const READY_WAIT_MS = 30_000;
const BOTS_ONLY_WAIT_MS = 5_000;
/** A match pauses itself, or at a slow table ends, when the clock has played this many turns for every person. */
const IDLE_ROUNDS = 3;

/** Something that the table does by itself, at a table time. */
export type Deadline = { readonly at: number } & (
  | { readonly kind: "timer" | "pause" | "end" }
  | { readonly kind: "bot" | "fallback"; readonly seat: Seat }
  | { readonly kind: "stand-in"; readonly member: string }
  | { readonly kind: "pass-host"; readonly member: string }
);

function hasStandIns({ settings }: Lobby): boolean {
  return settings.standIns && !settings.slow;
}

export function playedByStandIn({ member, bot }: Occupant, lobby: Lobby, presence: Presence): boolean {
  return !bot && member !== undefined && hasStandIns(lobby) && presence.hasStandIn(member);
}

/** How well a seat is played when a bot has it, a stand-in included. */
export function levelAt(seat: Seat, { seats }: Lobby): BotLevel {
  return seats[seat]?.bot ?? "normal";
}

export function isAutomatic(occupant: Occupant | undefined, lobby: Lobby, presence: Presence): boolean {
  return occupant !== undefined && (occupant.bot !== undefined || playedByStandIn(occupant, lobby, presence));
}

function awaitedSince({ status }: Play): readonly number[] | undefined {
  return status.over ? undefined : status.awaitedSince;
}

/** The move that is made for a person if they take too long. */
export function turnDeadline(
  { lobby, play, clockSetAt, extendedTo = 0 }: TableState,
  presence: Presence,
): Deadline | undefined {
  if (!play || awaitedSince(play)) return undefined;
  const { turnSeconds, slow } = lobby.settings;
  const [since, wait] =
    awaitsReady(play.status) && !slow
      ? [play.firstReadyAt, READY_WAIT_MS]
      : [Math.max(play.turnAt, clockSetAt), turnSeconds * 1000];
  if (since === undefined || wait === 0) return undefined;
  const seat = awaitedBy(play.status).find((awaited) => !isAutomatic(lobby.seats[awaited], lobby, presence));
  return seat === undefined ? undefined : { kind: "fallback", seat, at: Math.max(since + wait, extendedTo) };
}

/** Whether every person has left a match in play for good. */
export function isDeserted({ lobby, play }: TableState): boolean {
  if (!play || play.status.over || !play.hadPeople) return false;
  return lobby.seats.every(({ member }, seat) => !member || hasResigned(play, seat));
}

/** Whether the host, the only person with a seat, is away while bots play the match out. */
export function isAbandoned(state: TableState, presence: Presence): boolean {
  const { lobby, play, pause } = state;
  const { keepHost, slow } = lobby.settings;
  if (!play || play.status.over || pause || keepHost || slow || presence.here(lobby.host)) return false;
  return lobby.seats.every(
    (occupant) => isAutomatic(occupant, lobby, presence) && (occupant.member ?? lobby.host) === lobby.host,
  );
}

/** The earliest deadline, given the table time. A table with none runs no timer. */
export function nextDeadline(
  state: TableState,
  presence: Presence,
  settings: Settings,
  now: number,
): Deadline | undefined {
  const { lobby, play } = state;
  const { slow } = lobby.settings;
  if (presence.count === 0 && !slow) return undefined;
  let deadline = hostDeadline(lobby, presence, settings, now);
  if (!play || play.status.over) return deadline;
  if (isDeserted(state)) return { kind: "end", at: now };
  if (state.pause) return deadline;
  if (isLeftToClock(state, play, presence)) return { kind: slow ? "end" : "pause", at: now };
  // A game's own limit on an answer is meant for live play.
  const due =
    slow && awaitedBy(play.status).length > 0 ? undefined : play.match.game.timer?.due(play.match.state);
  if (due !== undefined) deadline = earlier(deadline, { kind: "timer", at: due });
  deadline = earlier(deadline, botDeadline(play, lobby, presence, settings));
  deadline = earlier(deadline, turnDeadline(state, presence));
  if (!hasStandIns(lobby)) return deadline;
  for (const { member, bot } of lobby.seats) {
    if (bot || !member || presence.here(member) || presence.hasStandIn(member)) continue;
    const at = now + settings.STAND_IN_SECONDS * 1000 - presence.awayFor(member);
    deadline = earlier(deadline, { kind: "stand-in", member, at });
  }
  return deadline;
}

function isLeftToClock({ lobby, missed }: TableState, play: Play, presence: Presence): boolean {
  if (missed.size === 0) return false;
  const people = lobby.seats.flatMap((occupant, seat) =>
    isAutomatic(occupant, lobby, presence) ? [] : [missed.get(seat)],
  );
  return (
    people.length > 0 &&
    people.every((one) => one && one.timeouts >= IDLE_ROUNDS && one.turn !== play.status.turn)
  );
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
  const since = awaitedSince(play);
  if (since) {
    const deadlines = awaited.filter(automatic).map((each): Deadline => {
      const pace = strategyFor(lobby.game).pace(play.board, { seat: each, level: levelAt(each, lobby) });
      return { kind: "bot", seat: each, at: (since[each] ?? play.stepAt) + pace * BOT_PACE };
    });
    return deadlines.reduce(earlier, undefined);
  }
  if (!awaitsReady(play.status)) {
    return { kind: "bot", seat, at: play.stepAt + strategyFor(lobby.game).pace(play.board) * BOT_PACE };
  }
  if (!awaited.every(automatic)) return undefined;
  const botsOnly = lobby.seats.every((_, other) => automatic(other));
  return { kind: "bot", seat, at: play.turnAt + (botsOnly ? BOTS_ONLY_WAIT_MS * BOT_PACE : 0) };
}

/** Hosting passes to a spectator only where no person has a seat: a host can hand out seats, and with them cards. */
function hostDeadline(
  lobby: Lobby,
  presence: Presence,
  settings: Settings,
  now: number,
): Deadline | undefined {
  const { host, seats, members } = lobby;
  if (lobby.settings.keepHost) return undefined;
  const mayReturn = members.some(({ id }) => id === host);
  if (mayReturn && (lobby.settings.slow || presence.here(host))) return undefined;
  const players = seats.flatMap((occupant) => occupant.member ?? []);
  const candidates = players.length > 0 ? players : members.map(({ id }) => id);
  const member = candidates.find((id) => presence.here(id));
  if (!member) return undefined;
  const at = mayReturn ? now + settings.HOST_GRACE_SECONDS * 1000 - presence.awayFor(host) : now;
  return { kind: "pass-host", member, at };
}
