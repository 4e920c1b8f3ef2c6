import { DEFAULT_TABLE_SETTINGS, HOST_ASKS, REACTIONS, tableSettingsSchema } from "@matchtable/protocol";
import { BOT_LEVELS, bitsSchema, GAME_IDS, practiceTermsSchema } from "@matchtable/rules";
import * as z from "zod";
import type { Store } from "../../store/store.ts";
import { type Pairs, storePairs } from "./stored-packs.ts";

const memberSchema = z.object({
  id: z.string(),
  name: z.string(),
  tokenHash: z.string(),
  deviceHash: z.string().optional(),
});

/** How someone is known again after they have left. */
const identitySchema = memberSchema.pick({ tokenHash: true, deviceHash: true });

const occupantSchema = z.object({
  member: z.string().optional(),
  name: z.string(),
  bot: z.enum(BOT_LEVELS).optional(),
  bits: bitsSchema.optional(),
  asks: z.enum(HOST_ASKS).optional(),
});

const tallySchema = z.object({
  wins: z.array(z.object({ member: z.string().optional(), name: z.string(), count: z.int() })).readonly(),
  played: z.int(),
  matches: z
    .array(z.object({ replay: z.string(), game: z.enum(GAME_IDS), winners: z.array(z.int()).readonly() }))
    .readonly(),
});

const chatSchema = z.object({
  seq: z.int(),
  member: z.string(),
  name: z.string(),
  channel: z.enum(["players", "spectators"]),
  text: z.string().optional(),
  reaction: z.enum(REACTIONS).optional(),
  count: z.int().optional(),
});

/** A party's table, and what the party last told it. `over` is the round's end. */
const partySchema = z.object({
  code: z.string(),
  round: z.int(),
  paused: z.boolean(),
  withheld: z.boolean(),
  over: z.boolean(),
});

export const arrangementSchema = z.object({
  game: z.enum(GAME_IDS),
  options: z.looseObject({}),
  /** A built-in one is stored too, so that a later change to it cannot alter a stored match. */
  pack: z
    .object({
      id: z.string().optional(),
      title: z.string(),
      pairs: z.array(z.object({ name: z.string(), meaning: z.string() })).readonly(),
    })
    .optional(),
  /** A setting that is newer than the entry has its default. */
  settings: z.preprocess(
    (stored) => ({ ...DEFAULT_TABLE_SETTINGS, ...(stored as object) }),
    tableSettingsSchema,
  ),
  host: z.string(),
  seats: z.array(occupantSchema).readonly(),
  removed: z.array(identitySchema).readonly().optional(),
  muted: z.array(identitySchema).readonly().optional(),
  tally: tallySchema.optional(),
  party: partySchema.optional(),
  becameParty: z.string().optional(),
  /** By the operator, for good. */
  closed: z.literal(true).optional(),
});

const lobbySchema = arrangementSchema.extend({
  members: z.array(memberSchema).readonly(),
  chat: z.array(chatSchema).readonly(),
  /** The next two belong to the coming or current match, and are secret until it ends. */
  seed: bitsSchema,
  replayId: z.string(),
  lastReplayId: z.string().optional(),
  sameDeals: z.literal(true).optional(),
  practice: practiceTermsSchema.optional(),
});

/** Entries about the table hold the outcome and not the intent, so the lobby's rules can change without breaking old logs. */
const changeSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("open"),
    lobby: lobbySchema,
    turn: z.int(),
    /** Recent intents of the match before, as member, intent id and seq. */
    accepted: z.array(z.tuple([z.string(), z.string(), z.int()])),
  }),
  z.object({
    type: z.literal("arrange"),
    set: arrangementSchema.partial().optional(),
    /** Adds a member, or replaces the one with this id. */
    admit: memberSchema.optional(),
    /** A second member to replace, whose name `admit` has taken. */
    displace: memberSchema.optional(),
    dismiss: z.string().optional(),
    /** The table time before which the turn clock does not run out, after an outage at a slow table. */
    extendedTo: z.int().optional(),
  }),
  z.object({ type: z.literal("chat"), line: chatSchema }),
  z.object({ type: z.literal("deleteChat"), line: z.int() }),
  z.object({ type: z.literal("start"), revision: z.int() }),
  z.object({
    type: z.literal("move"),
    seat: z.int(),
    move: z.looseObject({ type: z.string() }),
    /** The turn clock made it. */
    timedOut: z.literal(true).optional(),
  }),
  z.object({ type: z.literal("timer") }),
  z.object({ type: z.literal("pause") }),
  z.object({ type: z.literal("resume") }),
  z.object({ type: z.literal("end") }),
  z.object({ type: z.literal("resign"), seat: z.int(), ends: z.boolean() }),
]);

const stampSchema = z.object({
  at: z.int(),
  /** The member and the intent that caused an entry. Bots and clocks have neither. */
  by: z.string().optional(),
  id: z.string().optional(),
  /** At a slow table: the wall-clock time at `at`. */
  wall: z.int().optional(),
});

export type Member = Readonly<z.infer<typeof memberSchema>>;
export type Identity = Readonly<z.infer<typeof identitySchema>>;
export type Occupant = Readonly<z.infer<typeof occupantSchema>>;
export type Lobby = Readonly<z.infer<typeof lobbySchema>>;
export type Change = Readonly<z.infer<typeof changeSchema>>;
export type Stamp = Readonly<z.infer<typeof stampSchema>>;
export type Entry = Change & Stamp;

type Upgrade = (entry: object) => object;

/** Function n takes an entry from version n + 1 to version n + 2. Stored entries are never rewritten. */
const UPGRADES: readonly Upgrade[] = [];

/** The pack that an entry sets, if it sets one. */
export function packOf(entry: Entry): Lobby["pack"] {
  if (entry.type === "open") return entry.lobby.pack;
  return entry.type === "arrange" ? entry.set?.pack : undefined;
}

function withPairs(entry: Entry, pairs: unknown): Entry {
  const pack = { ...packOf(entry), pairs } as Lobby["pack"];
  if (entry.type === "open") return { ...entry, lobby: { ...entry.lobby, pack } };
  return entry.type === "arrange" ? { ...entry, set: { ...entry.set, pack } } : entry;
}

/** With `packHash`, the entry names its pack's pairs and does not hold them. */
export function encodeEntry(entry: Entry, packHash?: string): string {
  return JSON.stringify({ v: UPGRADES.length + 1, ...(packHash ? withPairs(entry, packHash) : entry) });
}

/** No text of a person's can match, since the quotes in it are escaped. */
const PACK_HASH = /"pack":\{(?:"\w+":"(?:[^"\\]|\\.)*",)*"pairs":"(\w+)"/;

export function packHashIn(data: string): string | undefined {
  return PACK_HASH.exec(data)?.[1];
}

/** `pairs` are those that the entry names. Throws for an entry that is damaged, or from a newer release. */
export function decodeEntry(data: string, upgrades: readonly Upgrade[] = UPGRADES, pairs?: Pairs): Entry {
  const stored = JSON.parse(data) as { v: number };
  if (!(stored.v >= 1 && stored.v <= upgrades.length + 1)) throw new Error("Unknown log version");
  let current = upgrades.slice(stored.v - 1).reduce<object>((entry, upgrade) => upgrade(entry), stored);
  // They were checked when they were uploaded.
  if (pairs) current = withPairs(current as Entry, []);
  const entry = { ...stampSchema.parse(current), ...changeSchema.parse(current) };
  return pairs ? withPairs(entry, pairs) : entry;
}

/** An entry as the store takes it. Any pack in it is stored first, apart from it. */
export async function encodeForStore(store: Store, code: string, entry: Entry): Promise<string> {
  const pack = packOf(entry);
  return encodeEntry(entry, pack && (await storePairs(store, code, pack.pairs)));
}
