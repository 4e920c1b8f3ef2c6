import { belongs, DEFAULT_TABLE_SETTINGS, refusal } from "@matchtable/protocol";
import { type GameId, isRefusal, type Refusal } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { newMemberId, newReplayId } from "../../secrets.ts";
import type { Services } from "../../services.ts";
import type { Presence } from "../clock/presence.ts";
import type { Change, Entry, Identity, Lobby, Member } from "../log/entry.ts";
import type { TableState } from "../log/state.ts";
import { chooseGame } from "./game-choice.ts";
import { nameFor } from "./names.ts";

/** A spectator away for this long may lose their place to a newcomer at a crowded table. */
const SPECTATOR_GRACE_MS = 30_000;

export interface Newcomer extends Identity {
  readonly name: string;
}

/** The first entry of a new table, with its creator seated as host. */
export function firstEntry(game: GameId, options: unknown, creator: Newcomer, seed: string): Entry | Refusal {
  const choice = chooseGame(game, options, undefined);
  if (isRefusal(choice)) return choice;
  return { type: "open", at: 0, lobby: firstLobby(choice, creator, seed), turn: 0, accepted: [] };
}

export function firstLobby(
  choice: Pick<Lobby, "game" | "options" | "pack">,
  creator: Newcomer,
  seed: string,
): Lobby {
  const id = newMemberId();
  return {
    ...choice,
    settings: DEFAULT_TABLE_SETTINGS,
    host: id,
    seats: [{ member: id, name: creator.name }],
    members: [{ id, ...creator }],
    chat: [],
    seed,
    replayId: newReplayId(),
  };
}

export function memberByToken(tokenHash: string | undefined, { members }: Lobby): Member | undefined {
  return members.find((member) => member.tokenHash === tokenHash);
}

/** By seat, the token hash of the person who is playing it. */
export function seatTokens({ seats, members }: Lobby): (string | null)[] {
  return seats.map(({ member, bot }) => (!bot && members.find(({ id }) => id === member)?.tokenHash) || null);
}

export function mayStay(member: string, lobby: Lobby): boolean {
  if (lobby.party?.withheld) return lobby.seats.some((seat) => seat.member === member);
  return lobby.settings.allowSpectators || belongs(member, lobby);
}

export function noFreeSeat({ lobby, play }: TableState): Refusal | undefined {
  if (play) return refusal("table-started");
  const { max } = games[lobby.game].seats;
  return lobby.seats.length < max ? undefined : refusal("table-full", { seats: max });
}

export function admit(
  newcomer: Newcomer & { readonly spectate: boolean },
  state: TableState,
  presence: Presence,
  { settings }: Services,
): Change | Refusal {
  const { lobby } = state;
  if (lobby.settings.locked) return refusal("table-locked");
  const member = {
    id: newMemberId(),
    name: nameFor(newcomer.name, lobby),
    tokenHash: newcomer.tokenHash,
    deviceHash: newcomer.deviceHash,
  };
  if (!newcomer.spectate) {
    const seats = [...lobby.seats, { member: member.id, name: member.name }];
    return noFreeSeat(state) ?? { type: "arrange", admit: member, set: { seats } };
  }
  if (lobby.party?.withheld) return refusal("withheld");
  if (!lobby.settings.allowSpectators) return refusal("spectators-off");
  const spectators = lobby.members.filter(({ id }) => !belongs(id, lobby));
  if (spectators.length < settings.MAX_SPECTATORS) return { type: "arrange", admit: member };
  const gone = spectators.find(({ id }) => presence.count === 0 || presence.awayFor(id) > SPECTATOR_GRACE_MS);
  if (gone) return { type: "arrange", admit: member, dismiss: gone.id };
  return refusal("too-many-spectators", { limit: settings.MAX_SPECTATORS });
}
