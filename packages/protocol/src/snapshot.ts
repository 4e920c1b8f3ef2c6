import type { BotLevel, GameId, GameTypes, PracticeTerms, Result, Seat, View } from "@matchtable/rules";
import type { HostAsk, TableSettings } from "./intents.ts";
import type { ServerAnnouncement } from "./messages.ts";

export type TableStatus = "lobby" | "playing" | "finished";

/** A board or a secret, under the id of the game in play. */
type ByGame = { readonly [Id in GameId]?: object };

export interface SeatInfo {
  /** The person whose seat it is. With `bot` set too, the seat was given to a bot and can be handed back. */
  readonly member?: string;
  readonly name: string;
  readonly bot?: BotLevel;
  /** Always true for a bot. */
  readonly connected: boolean;
  /** A bot is playing until this person returns. */
  readonly standIn: boolean;
  /** This seat has added its bits to the shuffle. */
  readonly contributed: boolean;
  /** A bot is playing out this match for `member`, who has the seat again at a rematch. */
  readonly resigned: boolean;
  readonly muted: boolean;
  /** What this player has asked the host to do. */
  readonly asks?: HostAsk;
  /** How many moves a bot or the clock has made for this person since their own last one. */
  readonly playedFor: number;
}

/** A seat of which only the name is known, as in a replay. */
export function plainSeat({ name, bot }: Pick<SeatInfo, "name" | "bot">): SeatInfo {
  const flags = { standIn: false, contributed: false, resigned: false, muted: false };
  return { name, bot, connected: true, playedFor: 0, ...flags };
}

export interface Watcher {
  readonly member: string;
  readonly name: string;
  readonly muted: boolean;
}

/** Someone who has lost their browser is asking the host for this seat. */
export interface SeatRequestInfo {
  readonly id: string;
  readonly seat: Seat;
}

/** How many of a table's latest matches its tally lists. Its wins count them all. */
export const TALLY_MATCHES = 100;

/** The matches finished since the table opened, or since the host last reset this. */
export interface Tally {
  /** Those who have won, in the order of their first win. `member` is absent for a bot. */
  readonly wins: readonly { readonly member?: string; readonly name: string; readonly count: number }[];
  readonly played: number;
  /** Oldest first. `winners` are indexes into `wins`. */
  readonly matches: readonly {
    readonly replay: string;
    readonly game: GameId;
    readonly winners: readonly number[];
  }[];
}

/** `watchers` names at most this many; `spectators` counts them all. */
export const NAMED_WATCHERS = 50;

export interface TableInfo {
  readonly code: string;
  readonly game: GameId;
  readonly status: TableStatus;
  readonly seq: number;
  readonly turn: number;
  /** A member id. The host need not be seated. */
  readonly host: string;
  /** The game's options, as JSON. */
  readonly options: string;
  readonly settings: TableSettings;
  /** For a game that uses a pack. `id` names a built-in one. */
  readonly pack?: { readonly id?: string; readonly title: string; readonly pairs: number };
  /** The SHA-256 of the server's seed for the coming or current match. */
  readonly commitment: string;
  readonly seats: readonly SeatInfo[];
  /** Connected people with no seat. */
  readonly spectators: number;
  readonly watchers: readonly Watcher[];
  readonly awaiting: readonly Seat[];
  /** The table time at which the turn clock, or a pause for "ready", runs out. */
  readonly deadline?: number;
  /** While it is true, table time stands still, `awaiting` is empty and moves are refused. */
  readonly paused: boolean;
  /** During a pause: the table time, and the name of who paused. Nobody did if the table was left to its turn clock. */
  readonly pause?: { readonly at: number; readonly by?: string };
  /** The host is away, and bots are playing every seat. Anyone may send `endAbandoned`. */
  readonly abandoned: boolean;
  readonly seatRequests: readonly SeatRequestInfo[];
  /** How many people the host has removed and not allowed back. */
  readonly removed: number;
  readonly tally: Tally;
  readonly result?: Result;
  /** The id of the last finished match's replay. */
  readonly replay?: string;
  /** The rules failed at this table. It refuses every intent, and its log is kept. */
  readonly suspended: boolean;
  /** For a table that a party made. While it is `withheld`, only its players are here and it gives no replay. */
  readonly party?: { readonly code: string; readonly round: number; readonly withheld: boolean };
  /** Present while the match is practice, whose cards were known beforehand. */
  readonly practice?: Omit<PracticeTerms, "people">;
  /** The code of the party that the host turned this table into. */
  readonly becameParty?: string;
  readonly serverAnnouncement?: ServerAnnouncement;
  /** At a slow table: how many events the match has had, for telling which of the history are new to someone. */
  readonly eventCount?: number;
}

/** The room's state as plain data: what `room.state.toJSON()` gives. */
export type TableSnapshot = Omit<TableInfo, "seats"> &
  ByGame & { readonly seats: readonly (SeatInfo & ByGame)[] };

/** The seat that a person is playing. One given to a bot is not theirs until it is handed back. */
export function seatOf(seats: readonly Pick<SeatInfo, "member" | "bot">[], member: string): Seat | undefined {
  const seat = seats.findIndex((holder) => holder.member === member && !holder.bot);
  return seat < 0 ? undefined : seat;
}

/** Players and the host belong at the table even when spectators do not, and what they say reaches everyone. */
export function belongs(
  member: string,
  { host, seats }: { readonly host: string; readonly seats: readonly Pick<SeatInfo, "member">[] },
): boolean {
  return member === host || seats.some((holder) => holder.member === member);
}

/** A resignation ends the match if it leaves one seat that has not resigned, or no person. */
export function resigningEnds(seats: readonly Pick<SeatInfo, "member" | "resigned">[], seat: Seat): boolean {
  const rivals = seats.filter(({ resigned }, other) => other !== seat && !resigned);
  return rivals.length <= 1 || !rivals.some(({ member }) => member);
}

/** Undefined in the lobby. */
export function viewOf(snapshot: TableSnapshot, seat: Seat | undefined): View<GameTypes> | undefined {
  const board = snapshot[snapshot.game];
  if (!board) return undefined;
  const secret = seat === undefined ? undefined : snapshot.seats[seat]?.[snapshot.game];
  return secret ? { board, seat, secret } : { board };
}
