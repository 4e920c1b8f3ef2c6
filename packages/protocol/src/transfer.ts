import { BOT_LEVELS, GAME_IDS, packSchema } from "@matchtable/rules";
import * as z from "zod";
import { parseCode } from "./code.ts";
import { ownMatchSchema } from "./own-matches.ts";

export const TRANSFER_FORMAT = "matchtable-transfer";
export const TRANSFER_VERSION = 1;

/** `seats` holds for tables and for parties, each. */
export const TRANSFER_LIMITS = { bytes: 64_000_000, seats: 1000, matches: 5000, packs: 1000 } as const;

/** The length is checked first, so that a list past its limit is refused without being read. */
function listOf<Item extends z.ZodType>(item: Item, most: number): z.ZodType<readonly z.output<Item>[]> {
  return z.array(z.any()).max(most).pipe(z.array(item));
}

const place = z.object({
  code: z.string().refine((code) => parseCode(code) === code),
  token: z.string().min(1).max(256),
  hidden: z.boolean().optional(),
});

/** What one browser hands to another, in a link or a file. The server never sees it. */
export const transferSchema = z.object({
  format: z.literal(TRANSFER_FORMAT),
  version: z.literal(TRANSFER_VERSION),
  /** The address of the server at which the seats and replays are. */
  server: z.string().max(2000),
  name: z.string().max(500),
  tables: listOf(
    place.extend({
      watching: z.boolean().default(false),
      finished: z.boolean().default(false),
      slow: z.boolean().optional(),
      replays: z.array(z.string().max(64)).max(100).readonly().optional(),
    }),
    TRANSFER_LIMITS.seats,
  ),
  parties: listOf(place.extend({ organiser: z.boolean() }), TRANSFER_LIMITS.seats),
  matches: listOf(ownMatchSchema, TRANSFER_LIMITS.matches),
  packs: listOf(packSchema, TRANSFER_LIMITS.packs),
  bots: z.partialRecord(
    z.enum(GAME_IDS),
    z.object({ level: z.enum(BOT_LEVELS), count: z.int().min(1).max(16), beaten: z.boolean().optional() }),
  ),
  /** By game, and then by whatever that game keeps a best score for. */
  bests: z.partialRecord(z.enum(GAME_IDS), z.record(z.string().regex(/^\w{1,16}$/), z.number())),
});

export type Transfer = Readonly<z.output<typeof transferSchema>>;
