import { strategies } from "@matchtable/bots";
import type { Seat } from "@matchtable/rules";
import type { Settings } from "../settings.ts";
import type { Attendance } from "./attendance.ts";
import type { Chair, Lobby } from "./entry.ts";
import { awaitedBy, isPause, type Play, type TableState } from "./state.ts";

const READY_WAIT_MS = 30_000;
const BOTS_ONLY_PAUSE_MS = 5_000;

/** Something that the table does unasked, at a table time. */
export type Duty = { readonly at: number } & (
  | { readonly kind: "timer" }
  | { readonly kind: "bot" | "fallback"; readonly seat: Seat }
  | { readonly kind: "stand-in" | "pass-host"; readonly member: string }
);

export function hasStandIn({ member, bot }: Chair, lobby: Lobby, attendance: Attendance): boolean {
  return !bot && member !== undefined && lobby.settings.standIns && attendance.stoodIn(member);
}

export function isAutomatic(chair: Chair | undefined, lobby: Lobby, attendance: Attendance): boolean {
  return chair !== undefined && (chair.bot !== undefined || hasStandIn(chair, lobby, attendance));
}

/** The move that is made for a person if they take too long. */
export function deadlineOf(
  { lobby, play, clockSetAt }: TableState,
  attendance: Attendance,
): Duty | undefined {
  if (!play) return undefined;
  const { turnSeconds } = lobby.settings;
  const [since, wait] = isPause(play.status)
    ? [play.firstReadyAt, READY_WAIT_MS]
    : [Math.max(play.turnAt, clockSetAt), turnSeconds * 1000];
  if (since === undefined || wait === 0) return undefined;
  const seat = awaitedBy(play.status).find(
    (awaited) => !isAutomatic(lobby.seats[awaited], lobby, attendance),
  );
  return seat === undefined ? undefined : { kind: "fallback", seat, at: since + wait };
}

/** The earliest duty. A table with none runs no timer. */
export function nextDuty(state: TableState, attendance: Attendance, settings: Settings): Duty | undefined {
  if (attendance.count === 0) return undefined;
  const { lobby, play } = state;
  let duty = hostDuty(lobby, attendance, settings);
  if (!play || play.status.over) return duty;
  const due = play.match.game.timer?.due(play.match.state);
  if (due !== undefined) duty = earlier(duty, { kind: "timer", at: due });
  duty = earlier(duty, botDuty(play, lobby, attendance, settings));
  duty = earlier(duty, deadlineOf(state, attendance));
  if (!lobby.settings.standIns) return duty;
  for (const { member, bot } of lobby.seats) {
    if (bot || !member || attendance.here(member) || attendance.stoodIn(member)) continue;
    const at = attendance.absentSince(member) + settings.STAND_IN_SECONDS * 1000;
    duty = earlier(duty, { kind: "stand-in", member, at });
  }
  return duty;
}

function earlier(first: Duty | undefined, second: Duty | undefined): Duty | undefined {
  return !first || (second && second.at < first.at) ? second : first;
}

function botDuty(play: Play, lobby: Lobby, attendance: Attendance, { BOT_PACE }: Settings): Duty | undefined {
  const automatic = (seat: Seat): boolean => isAutomatic(lobby.seats[seat], lobby, attendance);
  const awaited = awaitedBy(play.status);
  const seat = awaited.find(automatic);
  if (seat === undefined) return undefined;
  if (!isPause(play.status)) {
    return { kind: "bot", seat, at: play.stepAt + strategies[lobby.game].pace(play.board) * BOT_PACE };
  }
  if (!awaited.every(automatic)) return undefined;
  const botsOnly = lobby.seats.every((_, other) => automatic(other));
  return { kind: "bot", seat, at: play.turnAt + (botsOnly ? BOTS_ONLY_PAUSE_MS * BOT_PACE : 0) };
}

/** Hosting passes to a spectator only where no person has a seat: a host can hand out seats, and with them cards. */
function hostDuty(lobby: Lobby, attendance: Attendance, settings: Settings): Duty | undefined {
  const { host, seats, members } = lobby;
  const mayReturn = members.some(({ id }) => id === host);
  if (mayReturn && attendance.here(host)) return undefined;
  const players = seats.flatMap((chair) => chair.member ?? []);
  const heirs = players.length > 0 ? players : members.map(({ id }) => id);
  const member = heirs.find((id) => attendance.here(id));
  if (!member) return undefined;
  const at = mayReturn ? attendance.absentSince(host) + settings.HOST_GRACE_SECONDS * 1000 : 0;
  return { kind: "pass-host", member, at };
}
