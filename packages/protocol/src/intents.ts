import { BOT_LEVELS, bitsSchema, GAME_IDS, type Refusal } from "@matchtable/rules";
import * as z from "zod";
import { lineSchema } from "./text.ts";

export const INTENT_ID_LENGTH = 128;
export const REACTIONS = ["clap", "laugh", "wow", "think", "oops", "heart"] as const;
export const TURN_SECONDS = { min: 5, max: 3600, slowMax: 14 * 86_400 } as const;

export const CHAT_MODES = ["on", "reactions", "off"] as const;
/** What a player can ask the host to do. */
export const HOST_ASKS = ["pause", "resume", "end"] as const;

export type HostAsk = (typeof HOST_ASKS)[number];
export type Reaction = (typeof REACTIONS)[number];

/** What every intent has. The rest is read by `tableIntentSchema` or by the game's own `move`. */
export const envelopeSchema = z.object({
  id: z.string().min(1).max(INTENT_ID_LENGTH),
  turn: z.int().optional(),
  type: z.string().max(64),
});

/** 0 turns the clock off. */
const turnSecondsSchema = z
  .int()
  .refine(
    (seconds) => seconds === 0 || seconds >= TURN_SECONDS.min,
    `Expected 0, or at least ${TURN_SECONDS.min}`,
  );

export const liveTurnSecondsSchema = turnSecondsSchema.max(TURN_SECONDS.max);

export const tableSettingsSchema = z.object({
  turnSeconds: turnSecondsSchema.max(TURN_SECONDS.slowMax),
  standIns: z.boolean(),
  locked: z.boolean(),
  allowSpectators: z.boolean(),
  chat: z.enum(CHAT_MODES),
  /** Hosting never passes on by itself. */
  keepHost: z.boolean(),
  /** People choose among offered nicknames, and cannot type a name. */
  nicknames: z.boolean(),
  /** Played over days: no bot stands in, hosting stays put, and the turn clock follows the wall clock. */
  slow: z.boolean(),
});

export type TableSettings = Readonly<z.infer<typeof tableSettingsSchema>>;

/** For a new table, and for a stored one that is older than the setting. */
export const DEFAULT_TABLE_SETTINGS: TableSettings = {
  turnSeconds: 0,
  standIns: true,
  locked: false,
  allowSpectators: true,
  chat: "on",
  keepHost: false,
  nicknames: false,
  slow: false,
};

/** What "For a class" sets. */
export const CLASS_SETTINGS = {
  chat: "reactions",
  keepHost: true,
  nicknames: true,
} as const satisfies Partial<TableSettings>;

const seat = z.int().min(0);
const member = z.string().max(32);
const level = z.enum(BOT_LEVELS).default("normal");

/** Intents about the table itself. A game's moves must use other types. */
export const tableIntentSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("sit") }),
  z.object({ type: z.literal("stand") }),
  z.object({ type: z.literal("leave") }),
  z.object({ type: z.literal("rename"), name: lineSchema, member: member.optional() }),
  z.object({ type: z.literal("contribute"), commitment: bitsSchema, bits: bitsSchema }),
  z.object({ type: z.literal("chat"), text: lineSchema }),
  z.object({ type: z.literal("react"), reaction: z.enum(REACTIONS) }),
  z.object({ type: z.literal("rematch") }),
  z.object({ type: z.literal("resign") }),
  z.object({ type: z.literal("askHost"), to: z.enum(HOST_ASKS) }),
  z.object({ type: z.literal("endAbandoned") }),

  z.object({ type: z.literal("setGame"), game: z.enum(GAME_IDS), options: z.unknown().optional() }),
  z.object({ type: z.literal("setOptions"), options: z.record(z.string(), z.unknown()) }),
  z.object({ type: z.literal("setPack"), pack: z.string().max(64) }),
  z.object({ type: z.literal("setSettings"), settings: tableSettingsSchema.partial() }),
  z.object({ type: z.literal("addBot"), level }),
  z.object({ type: z.literal("removeBot"), seat }),
  z.object({ type: z.literal("start") }),
  z.object({ type: z.literal("removePerson"), member }),
  z.object({ type: z.literal("makeHost"), member }),
  z.object({ type: z.literal("giveSeatToBot"), seat, level }),
  z.object({ type: z.literal("giveSeatToPerson"), seat, member }),
  z.object({ type: z.literal("answerSeatRequest"), request: z.string().max(16), grant: z.boolean() }),
  z.object({ type: z.literal("moveSeat"), seat, to: seat }),
  z.object({ type: z.literal("shuffleSeats") }),
  z.object({ type: z.literal("pause") }),
  z.object({ type: z.literal("resume") }),
  z.object({ type: z.literal("endMatch") }),
  z.object({ type: z.literal("dismissAsks") }),
  z.object({ type: z.literal("resetTally") }),
  z.object({ type: z.literal("mute"), member, muted: z.boolean() }),
  z.object({ type: z.literal("deleteChat"), seq: z.int() }),
  z.object({ type: z.literal("allowRemoved") }),
]);

export type TableIntent = z.output<typeof tableIntentSchema>;

/** A table intent as a client writes it, with defaults left out. */
export type TableIntentInput = z.input<typeof tableIntentSchema>;

export type Reply = { readonly ok: true; readonly seq: number } | ({ readonly ok: false } & Refusal);
