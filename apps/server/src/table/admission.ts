import { type GameId, isRefusal, type Refusal, refuse } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { newMemberId, newReplayId } from "../secrets.ts";
import type { Services } from "../services.ts";
import type { Attendance } from "./attendance.ts";
import { chooseGame } from "./choices.ts";
import type { Change, Entry, Lobby, Member } from "./entry.ts";
import { distinctName } from "./names.ts";
import type { TableState } from "./state.ts";

/** A spectator away for this long may lose their place to a newcomer at a crowded table. */
const SPECTATOR_GRACE_MS = 30_000;

export const BAD_TOKEN = refuse("bad-token", "This token is not for this table, or its owner has left.");
export const LOCKED = refuse("table-locked", "The host has locked this table.");
export const SPECTATORS_OFF = refuse("spectators-off", "The host has turned spectators off.");

export interface Newcomer {
  readonly name: string;
  readonly tokenHash: string;
}

/** The first entry of a new table, with its creator seated as host. */
export function founding(game: GameId, options: unknown, creator: Newcomer, seed: string): Entry | Refusal {
  const choice = chooseGame(game, options, undefined);
  if (isRefusal(choice)) return choice;
  const id = newMemberId();
  const lobby: Lobby = {
    ...choice,
    settings: { turnSeconds: 0, standIns: true, locked: false, allowSpectators: true },
    host: id,
    seats: [{ member: id, name: creator.name }],
    members: [{ id, ...creator }],
    chat: [],
    seed,
    replayId: newReplayId(),
  };
  return { type: "open", at: 0, lobby, turn: 0, accepted: [] };
}

export function holderOf(tokenHash: string | undefined, { members }: Lobby): Member | undefined {
  return members.find((member) => member.tokenHash === tokenHash);
}

/** Players and the host belong at the table even when spectators do not. */
export function belongs(member: string, { host, seats }: Lobby): boolean {
  return member === host || seats.some((chair) => chair.member === member);
}

export function mayStay(member: string, lobby: Lobby): boolean {
  return lobby.settings.allowSpectators || belongs(member, lobby);
}

export function noFreeSeat({ lobby, play }: TableState): Refusal | undefined {
  if (play) return refuse("table-started", "The match has already started.");
  const { max } = games[lobby.game].seats;
  return lobby.seats.length < max ? undefined : refuse("table-full", `All ${max} seats are taken.`);
}

export function admit(
  newcomer: Newcomer & { readonly spectate: boolean },
  state: TableState,
  attendance: Attendance,
  { settings }: Services,
): Change | Refusal {
  const { lobby } = state;
  if (lobby.settings.locked) return LOCKED;
  const member = {
    id: newMemberId(),
    name: distinctName(newcomer.name, lobby),
    tokenHash: newcomer.tokenHash,
  };
  if (!newcomer.spectate) {
    const seats = [...lobby.seats, { member: member.id, name: member.name }];
    return noFreeSeat(state) ?? { type: "arrange", admit: member, set: { seats } };
  }
  if (!lobby.settings.allowSpectators) return SPECTATORS_OFF;
  const spectators = lobby.members.filter(({ id }) => !belongs(id, lobby));
  if (spectators.length < settings.MAX_SPECTATORS) return { type: "arrange", admit: member };
  const gone = spectators.find(
    ({ id }) => attendance.count === 0 || attendance.awayFor(id) > SPECTATOR_GRACE_MS,
  );
  if (gone) return { type: "arrange", admit: member, dismiss: gone.id };
  return refuse("too-many-spectators", `A table can have at most ${settings.MAX_SPECTATORS} spectators.`);
}
