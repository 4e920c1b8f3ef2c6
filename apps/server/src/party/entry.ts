import { partyFormatSchema, partySettingsSchema } from "@matchtable/protocol/party";
import { bitsSchema } from "@matchtable/rules";
import * as z from "zod";
import type { Store, StoredLog } from "../store/store.ts";
import { arrangementSchema } from "../table/log/entry.ts";
import { type Pairs, storePairs } from "../table/log/stored-packs.ts";

const personSchema = z.object({
  id: z.string(),
  name: z.string(),
  tokenHash: z.string(),
  deviceHash: z.string().optional(),
  /** Of the token that they use at each of the party's tables. */
  seatHash: z.string(),
  /** An organiser who does not play is `out`, like someone who has left. */
  attendance: z.enum(["in", "out", "removed"]),
  /** Whether the projector may show the name. */
  approved: z.boolean(),
});

const planSchema = arrangementSchema
  .pick({ game: true, options: true, pack: true })
  .extend({ format: partyFormatSchema, settings: partySettingsSchema });

const outcomeSchema = z.object({
  replay: z.string(),
  scores: z.array(z.number()).readonly(),
  /** The seats that no person played out: a bot's own, and those whose person resigned, left or never came. */
  unplayed: z.array(z.int()).readonly(),
});

const seatedSchema = z.object({ code: z.string(), people: z.array(z.string().nullable()).readonly() });

const changeSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("party"),
    plan: planSchema,
    organiser: personSchema,
    /** Of the organiser's token as the host of each table. */
    hostHash: z.string(),
    seed: bitsSchema,
  }),
  z.object({ type: z.literal("plan"), set: planSchema.partial() }),
  /** Adds a person, or replaces the one with this id. */
  z.object({ type: z.literal("person"), person: personSchema }),
  z.object({ type: z.literal("approve"), people: z.array(z.string()).readonly() }),
  z.object({ type: z.literal("announce"), text: z.string().optional() }),

  // A round is seated, dealt once all its tables exist, scored once all have finished, and settled once all know it.
  z.object({ type: z.literal("seat"), tables: z.array(seatedSchema).readonly(), sameDeals: z.boolean() }),
  /** The code that a table was to have turned out to be taken. */
  z.object({ type: z.literal("recode"), table: z.int(), code: z.string() }),
  z.object({ type: z.literal("dealt") }),
  z.object({ type: z.literal("pause"), paused: z.boolean() }),
  z.object({ type: z.literal("limit"), endsAt: z.int().optional() }),
  z.object({ type: z.literal("end") }),
  /** An outcome is null for a table that was erased or suspended. `seed` is the next round's. */
  z.object({
    type: z.literal("score"),
    outcomes: z.array(outcomeSchema.nullable()).readonly(),
    seed: bitsSchema,
  }),
  z.object({ type: z.literal("settled") }),
  /** `closes`: by the operator, for good. */
  z.object({ type: z.literal("finish"), closes: z.literal(true).optional() }),
]);

/** `at` is party time. `intent` is the sender's id and the intent's, so that a repeat is known. */
const stampSchema = z.object({ v: z.literal(1), at: z.int(), intent: z.string().optional() });

export type Person = Readonly<z.infer<typeof personSchema>>;
export type Plan = Readonly<z.infer<typeof planSchema>>;
export type Outcome = Readonly<z.infer<typeof outcomeSchema>>;
export type SeatedTable = Readonly<z.infer<typeof seatedSchema>>;
export type PartyChange = Readonly<z.infer<typeof changeSchema>>;
export type PartyEntry = PartyChange & { readonly at: number; readonly intent?: string };

export function packIn(entry: PartyEntry): Plan["pack"] {
  if (entry.type === "party") return entry.plan.pack;
  return entry.type === "plan" ? entry.set.pack : undefined;
}

function withPairs(entry: PartyEntry, pairs: unknown): PartyEntry {
  const pack = { ...packIn(entry), pairs } as Plan["pack"];
  if (entry.type === "party") return { ...entry, plan: { ...entry.plan, pack } };
  return entry.type === "plan" ? { ...entry, set: { ...entry.set, pack } } : entry;
}

/** Any pack in the entry is stored first, apart from it, where the party's tables share it. */
export async function encodePartyEntry(store: Store, code: string, entry: PartyEntry): Promise<string> {
  const pack = packIn(entry);
  const { type, ...rest } = pack ? withPairs(entry, await storePairs(store, code, pack.pairs)) : entry;
  return JSON.stringify({ v: 1, type, ...rest });
}

/** `pairs` are those that the entry names. Throws for an entry that is damaged, or from a newer release. */
export function decodePartyEntry(data: string, pairs?: Pairs): PartyEntry {
  const stored = pairs ? withPairs(JSON.parse(data), []) : JSON.parse(data);
  const entry = { ...stampSchema.parse(stored), ...changeSchema.parse(stored) };
  return pairs ? withPairs(entry, pairs) : entry;
}

/** Parties and tables share the store's codes and logs. Only a party's first entry begins like this. */
export function isPartyLog({ rows }: Pick<StoredLog, "rows">): boolean {
  return /^\{"v":\d+,"type":"party",/.test(rows[0]?.data ?? "");
}
