import { GAME_IDS, type GameId } from "@matchtable/rules";
import * as z from "zod";
import type { GameEvent, ServerAnnouncement } from "./messages.ts";
import type { TableStatus } from "./snapshot.ts";
import { lineSchema } from "./text.ts";

/** Random characters that the client chooses. */
export const secretSchema = z.string().min(16).max(128);

const identity = {
  /** Repeating it gives the same place again. As secret as a token. */
  key: secretSchema.optional(),
  /** The same for all of a browser's requests, so that removing or muting someone outlasts a new key. */
  device: secretSchema.optional(),
};

/** The latest action of a replay from which one can play on. A long match has a few thousand. */
export const PLAY_ON_LIMIT = 10_000;

/** A moment of a finished match: `at` actions have been played. */
export const playOnSchema = z.object({
  replay: z.string().max(64),
  at: z.int().min(0).max(PLAY_ON_LIMIT),
  seat: z.int().min(0),
});

export type PlayOn = Readonly<z.infer<typeof playOnSchema>>;

export const createBodySchema = z.object({
  ...identity,
  /** It may be left out only with `from`. */
  game: z.enum(GAME_IDS).optional(),
  name: lineSchema,
  options: z.unknown().optional(),
  password: z.string().optional(),
  /** Gives a table in play at that moment, with bots in the other seats. The game and options are the replay's. */
  from: playOnSchema.optional(),
  /** Gives a table in play on the game's guided round. */
  guided: z.boolean().optional(),
});

export const joinBodySchema = z
  .object({
    ...identity,
    token: z.string().min(1).max(256).optional(),
    spectate: z.boolean().optional(),
    name: lineSchema.optional(),
  })
  .refine(
    (body) => body.token || body.key || body.spectate || body.name,
    "Send a name, a token, a key or spectate: true",
  );

export const seatRequestBodySchema = z.object({ ...identity, key: secretSchema, seat: z.int().min(0) });

export type SeatRequestBody = z.input<typeof seatRequestBodySchema>;

/** Once it is `granted`, joining with the request's key gives the seat. Until it is answered, send it again every few seconds. */
export interface SeatRequestAnswer {
  /** `no-host`: nobody who could answer is connected. */
  readonly status: "waiting" | "no-host" | "granted" | "declined";
  /** Four digits that the host is shown too, to tell this request from a stranger's. */
  readonly id: string;
}

export type CreateBody = z.input<typeof createBodySchema>;
export type JoinBody = z.input<typeof joinBodySchema>;

/** For the SDK's `consumeSeatReservation`. */
export interface Reservation {
  readonly name: string;
  readonly sessionId: string;
  readonly roomId: string;
  readonly processId?: string;
  readonly publicAddress?: string;
}

export interface Admission {
  readonly code: string;
  readonly token: string;
  readonly reservation: Reservation;
}

export interface TableSummary {
  readonly code: string;
  readonly game: GameId;
  readonly status: TableStatus;
  /** `away` is true for a person's seat whose owner is not connected, and `host` for the host's. */
  readonly seats: readonly {
    readonly name: string;
    readonly bot: boolean;
    readonly away: boolean;
    readonly host: boolean;
  }[];
  readonly spectators: number;
  readonly maxSeats: number;
  readonly locked: boolean;
  readonly allowSpectators: boolean;
  /** A name that is not one of the offered nicknames is replaced by one. */
  readonly nicknames: boolean;
  readonly paused: boolean;
  /** These two are as in the table's state. */
  readonly turn: number;
  readonly awaiting: readonly number[];
  readonly slow: boolean;
  /** At a slow table: when the turn clock runs out, in milliseconds since 1970. */
  readonly dueAt?: number;
  /** The seat that the bearer token plays, if one was sent. */
  readonly seat?: number;
  /** The code of the party that this table belongs to, or that its host turned it into. */
  readonly party?: string;
  /** Whoever runs the server has closed it, for good. */
  readonly closed?: true;
}

export interface ServerInfo {
  /** Where invitations should point, ending in a slash. Absent when the page's own address will do. */
  readonly publicUrl?: string;
  readonly passwordRequired: boolean;
  /** Whoever runs the server has stopped new tables and parties. */
  readonly newTablesOff?: true;
  readonly announcement?: ServerAnnouncement;
  /** Whether the server sends notifications. */
  readonly push?: boolean;
  readonly limits: { readonly nameLength: number; readonly chatLength: number };
  readonly packs: readonly { readonly id: string; readonly title: string; readonly pairs: number }[];
}

/** One earlier position of a match in play, as a spectator may see it. */
export interface RewindFrame {
  readonly at: number;
  readonly board: object;
  readonly awaiting: readonly number[];
  readonly events: readonly GameEvent[];
  /** Every seat's secret, where the game has opened that part of the match. */
  readonly secrets?: readonly object[];
}

export const REWIND_PAGE = 50;

export const rewindQuerySchema = z.object({ from: z.coerce.number().int().min(0).default(0) });

/** Positions `from` onward. Position 0 is the deal, and the last of `total` is the live one. */
export interface RewindPage {
  readonly total: number;
  readonly from: number;
  /** The positions at which a round is dealt. */
  readonly rounds: readonly number[];
  readonly frames: readonly RewindFrame[];
}
