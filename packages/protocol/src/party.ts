import { GAME_IDS, type GameId } from "@matchtable/rules";
import * as z from "zod";
import { type HostAsk, INTENT_ID_LENGTH, liveTurnSecondsSchema, tableSettingsSchema } from "./intents.ts";
import type { ServerAnnouncement } from "./messages.ts";
import { createBodySchema, secretSchema } from "./routes.ts";
import type { TableInfo, TableStatus } from "./snapshot.ts";
import { lineSchema } from "./text.ts";

export const MAX_ROUNDS = 20;
export const MAX_ROUND_SECONDS = 4 * 3600;
/** A guest's or a projector's socket gets this many people, tables and standings, so that a crowd costs no more each. */
export const SHOWN_ROWS = 60;
/** A turn that has lasted this long is marked as slow. */
export const SLOW_TURN_SECONDS = 45;

/** How a party's rounds are played, besides the game. */
export const partyFormatSchema = z.object({
  rounds: z.int().min(1).max(MAX_ROUNDS),
  /** The most people at one table, where the numbers allow. */
  tableSize: z.int().min(2),
  sameDeals: z.boolean(),
  /** `mixed` avoids earlier table-mates. */
  seating: z.enum(["mixed", "standing"]),
  /** The time limit that each round starts with, or 0 for none. */
  roundSeconds: z.int().min(0).max(MAX_ROUND_SECONDS),
});

/** The settings that a party gives all its tables. `locked` is about the party itself. */
export const partySettingsSchema = tableSettingsSchema
  .pick({
    turnSeconds: true,
    standIns: true,
    locked: true,
    allowSpectators: true,
    chat: true,
    nicknames: true,
  })
  .extend({ turnSeconds: liveTurnSecondsSchema });

export type PartyFormat = Readonly<z.infer<typeof partyFormatSchema>>;
export type PartySettings = Readonly<z.infer<typeof partySettingsSchema>>;

export const createPartyBodySchema = createBodySchema
  .pick({ name: true, options: true, password: true })
  .extend({
    game: z.enum(GAME_IDS),
    ...partyFormatSchema.partial().shape,
    /** A table and its host's token. The party gets its pack and settings, and its people are sent on. */
    table: z.object({ code: z.string().max(32), token: z.string().max(256) }).optional(),
  });

export const joinPartyBodySchema = z.object({
  name: lineSchema,
  key: secretSchema.optional(),
  device: secretSchema.optional(),
});

const person = z.string().max(32);

export const partyIntentSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("leave") }),

  z.object({ type: z.literal("startRound") }),
  z.object({ type: z.literal("pause") }),
  z.object({ type: z.literal("resume") }),
  z.object({ type: z.literal("endRound") }),
  z.object({ type: z.literal("finish") }),
  /** Ends this round after so long. 0 takes its limit away. */
  z.object({ type: z.literal("limitRound"), seconds: partyFormatSchema.shape.roundSeconds }),
  /** Without `text` it takes the last one down. */
  z.object({ type: z.literal("announce"), text: lineSchema.optional() }),
  z.object({ type: z.literal("removePerson"), person }),
  z.object({ type: z.literal("rename"), person, name: lineSchema }),
  z.object({ type: z.literal("approveNames"), people: z.array(person).max(1000) }),
  z.object({ type: z.literal("play"), playing: z.boolean() }),
  z.object({ type: z.literal("setGame"), game: z.enum(GAME_IDS), options: z.unknown().optional() }),
  z.object({ type: z.literal("setOptions"), options: z.record(z.string(), z.unknown()) }),
  z.object({ type: z.literal("setPack"), pack: z.string().max(64) }),
  z.object({ type: z.literal("setFormat"), format: partyFormatSchema.partial() }),
  z.object({ type: z.literal("setSettings"), settings: partySettingsSchema.partial() }),
]);

export const partyIntentBodySchema = z
  .object({ id: z.string().min(1).max(INTENT_ID_LENGTH) })
  .and(partyIntentSchema);

export type CreatePartyBody = z.input<typeof createPartyBodySchema>;
export type JoinPartyBody = z.input<typeof joinPartyBodySchema>;
export type PartyIntent = z.output<typeof partyIntentSchema>;
export type PartyStatus = "gathering" | "playing" | "between" | "finished";

/** A code and the token for it. */
export interface Credentials {
  readonly code: string;
  readonly token: string;
}

export interface PartyAdmission extends Credentials {
  readonly id: string;
}

export interface PartyStanding {
  readonly id: string;
  readonly name: string;
  readonly points: number;
  readonly rank: number;
}

export interface SeatProgress {
  readonly name: string;
  /** Absent for a game that shows none until it ends. */
  readonly score?: number;
  /** From 0 to 1, in a game where each seat runs its own course. */
  readonly done?: number;
  /** `left` covers resigning too. */
  readonly state: "here" | "offline" | "left" | "bot";
  readonly awaited: boolean;
  readonly asks?: HostAsk;
}

/** What anyone may know of a table in a round. */
export interface TableProgress {
  readonly code: string;
  /** Counted from 1. */
  readonly number: number;
  readonly status: TableStatus;
  readonly paused: boolean;
  /** The turn has lasted `SLOW_TURN_SECONDS`. */
  readonly slow: boolean;
  /** From 0 to 1. */
  readonly done: number;
  readonly seats: readonly SeatProgress[];
}

export interface PartyInfo extends PartyFormat {
  readonly code: string;
  readonly game: GameId;
  readonly options: object;
  readonly pack?: TableInfo["pack"];
  readonly settings: PartySettings;
  readonly status: PartyStatus;
  /** The latest round to have started, and so 0 at first. */
  readonly round: number;
  readonly paused: boolean;
  /** With the same deals: the SHA-256 of the seed of the round in play, or else of the next. */
  readonly commitment?: string;
  /** The round in play has the same deals, so its tables cannot be watched. */
  readonly withheld: boolean;
  /** The party time at which the round ends. */
  readonly endsAt?: number;
  readonly serverAnnouncement?: ServerAnnouncement;
  readonly announcement?: { readonly seq: number; readonly text: string };
  /** `tablesInPlay` is how many of `tables` have not finished. */
  readonly counts: Readonly<Record<"people" | "standings" | "tables" | "tablesInPlay", number>>;
  readonly people: readonly { readonly id: string; readonly name: string }[];
  readonly tables: readonly {
    readonly code: string;
    readonly status: TableStatus;
    readonly people: readonly (string | null)[];
  }[];
  readonly standings: readonly PartyStanding[];
  /** While a round is in play. Unfinished tables come first. */
  readonly progress: readonly TableProgress[];
  /** The points of the last round to have ended, by person, for those in `standings` who played it. */
  readonly gained: Readonly<Record<string, number>>;
  /** For the organiser: people with no open socket, and those whose names the projector does not show yet. */
  readonly offline?: readonly string[];
  readonly unapproved?: readonly string[];
}

/** What a party tells one person alone. */
export interface PartyPlace {
  readonly id: string;
  readonly name: string;
  readonly organiser: boolean;
  /** Whether the next round will seat them. */
  readonly playing: boolean;
  readonly standing?: PartyStanding;
  readonly gained?: number;
  /** Their table in the latest round, even once that has ended. */
  readonly table?: Credentials & { readonly number: number; readonly status: TableStatus };
  /** The organiser's token at every table of the party, as its host. */
  readonly hostToken?: string;
}

export interface PartySummary extends PartyInfo {
  readonly you?: PartyPlace;
  /** Their table in the round in play. */
  readonly seat?: Credentials;
}

/** Every `you` is followed at once by a `party`. */
export interface PartyMessages {
  /** `now` is party time, which stands still during a pause. A projector has no place. */
  readonly you: { readonly now: number; readonly place?: PartyPlace };
  readonly party: PartyInfo;
}

/** A round that has ended. */
export interface PartyRound {
  readonly round: number;
  readonly game: GameId;
  /** Present if its tables had the same deals. */
  readonly commitment?: string;
  readonly tables: readonly {
    readonly code: string;
    /** Absent for a table that was lost before it finished. */
    readonly replay?: string;
    /** `id` is null for a bot, and for someone who has been removed. */
    readonly seats: readonly {
      readonly id: string | null;
      readonly name?: string;
      readonly score?: number;
      readonly points: number;
    }[];
  }[];
}
export * from "./table-sizes.ts";
