import * as z from "zod";
import { BOT_LEVELS } from "./bot-levels.ts";
import { GAME_IDS } from "./game-id.ts";
import { type BulkLimits, isTooBulky } from "./json-bulk.ts";
import { bitsSchema } from "./match-key.ts";
import { packSchema } from "./pack.ts";
import { practiceTermsSchema, resultSchema } from "./practice.ts";
import { type MatchRecord, RECORD_FORMAT, RECORD_VERSION } from "./record.ts";
import { RECORD_UPGRADES } from "./record-upgrades.ts";
import type { Refusal } from "./refusal.ts";
import { refusal } from "./refusals.ts";

/** A long match has a few thousand actions; the largest pack is most of the bytes. */
export const RECORD_LIMITS = { bytes: 32_000_000, actions: 500_000 } as const;

/** An action is two objects and five values or so. */
const BULK: BulkLimits = {
  depth: 16,
  containers: RECORD_LIMITS.actions * 2.5,
  values: RECORD_LIMITS.actions * 6,
  shapes: 1000,
  items: 10_000,
};
const MOST_SEATS = 100;

export const RECORD_TOO_LARGE = refusal("record-too-large", { megabytes: RECORD_LIMITS.bytes / 1e6 });

const actionSchema = z.union([
  z.strictObject({ at: z.int(), seat: z.int().min(0), move: z.looseObject({ type: z.string() }) }),
  z.strictObject({ at: z.int(), timer: z.literal(true) }),
  z.strictObject({ at: z.int(), end: z.literal(true) }),
  z.strictObject({ at: z.int(), resign: z.int().min(0), end: z.literal(true).optional() }),
]);

/** Its length is checked first, since zod describes every bad item of a list. */
function listOf<Item>(item: z.ZodType<Item>, most: number): z.ZodType<Item[]> {
  return z.array(z.unknown()).max(most).pipe(z.array(item).max(most));
}

/** The path of the first bad item in the lists that are too long to have all of theirs described. */
function firstBadItem(file: { actions?: unknown; byOthers?: unknown }): string | undefined {
  for (const [name, schema] of [
    ["actions", actionSchema],
    ["byOthers", z.int()],
  ] as const) {
    const list = file[name];
    const index = Array.isArray(list) ? list.findIndex((item) => !schema.safeParse(item).success) : -1;
    if (index >= 0) return `${name}.${index}`;
  }
  return undefined;
}

export const recordSchema: z.ZodType<MatchRecord> = z.object({
  format: z.literal(RECORD_FORMAT),
  version: z.int().min(1),
  game: z.enum(GAME_IDS),
  revision: z.int(),
  options: z.looseObject({}),
  seats: listOf(z.object({ name: z.string().max(500), bot: z.enum(BOT_LEVELS).optional() }), MOST_SEATS),
  pack: packSchema.optional(),
  commitment: bitsSchema,
  seed: bitsSchema,
  contributions: listOf(bitsSchema.nullable(), MOST_SEATS),
  sameDeals: z.literal(true).optional(),
  practice: practiceTermsSchema.optional(),
  startedAt: z.int(),
  actions: listOf(actionSchema, RECORD_LIMITS.actions),
  byOthers: listOf(z.int(), RECORD_LIMITS.actions).optional(),
  result: resultSchema,
});

/** Reads an exported match of this version or an older one. It checks the form only; `verifyRecord` checks the match. */
export function readRecord(text: string): MatchRecord | Refusal {
  if (text.length > RECORD_LIMITS.bytes) return RECORD_TOO_LARGE;
  if (isTooBulky(text, BULK)) return refusal("bad-record.not-a-match");
  let json: { format?: unknown; version?: unknown; actions?: unknown } | null;
  try {
    json = JSON.parse(text.trim());
  } catch {
    return refusal("bad-record.not-json");
  }
  if (json?.format !== RECORD_FORMAT) return refusal("bad-record.not-a-match");
  if (Number(json.version) > RECORD_VERSION) return refusal("newer-record.version");
  let file = json;
  try {
    for (const [index, upgrade] of RECORD_UPGRADES.entries()) {
      const isOlder =
        Number.isInteger(json.version) && Number(json.version) > 0 && Number(json.version) <= index + 1;
      const upgraded = isOlder ? upgrade(file) : file;
      if (upgraded !== file) file = { ...upgraded, version: index + 2 };
    }
  } catch {
    return refusal("bad-record.upgrade", { version: Number(file.version) });
  }
  const path = firstBadItem(file);
  if (path) return refusal("bad-record.field", { path });
  const parsed = recordSchema.safeParse(file);
  if (parsed.success) return parsed.data;
  return refusal("bad-record.field", { path: parsed.error.issues[0]?.path.join(".") ?? "" });
}
