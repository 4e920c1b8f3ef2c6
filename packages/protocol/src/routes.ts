import { GAME_IDS, type GameId } from "@matchtable/rules";
import * as z from "zod";
import type { GameEvent } from "./messages.ts";
import type { TableStatus } from "./snapshot.ts";
import { lineSchema } from "./text.ts";

export const createBodySchema = z.object({
  game: z.enum(GAME_IDS),
  name: lineSchema,
  options: z.unknown().optional(),
  password: z.string().optional(),
});

export const joinBodySchema = z
  .object({
    token: z.string().min(1).max(256).optional(),
    spectate: z.boolean().optional(),
    name: lineSchema.optional(),
  })
  .refine((body) => body.token || body.spectate || body.name, "Send a name, a token or spectate: true");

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
  readonly seats: readonly { readonly name: string; readonly bot: boolean }[];
  readonly spectators: number;
  readonly maxSeats: number;
  readonly locked: boolean;
  readonly allowSpectators: boolean;
}

export interface ServerInfo {
  /** Where invitations should point, ending in a slash. Absent when the page's own address will do. */
  readonly publicUrl?: string;
  readonly passwordRequired: boolean;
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

/** Positions `from` onward. Position 0 is the deal, and the last of `total` is the live one. */
export interface RewindPage {
  readonly total: number;
  readonly from: number;
  /** The positions at which a round is dealt. */
  readonly rounds: readonly number[];
  readonly frames: readonly RewindFrame[];
}
