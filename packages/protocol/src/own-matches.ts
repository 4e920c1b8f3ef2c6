import { BOT_LEVELS, GAME_IDS, resultSchema } from "@matchtable/rules";
import * as z from "zod";

/** How many of a table's latest matches are listed. */
export const OWN_MATCHES_LISTED = 200;

/** A finished match, for someone who had a seat in it. */
export const ownMatchSchema = z.object({
  replay: z.string().max(64),
  game: z.enum(GAME_IDS),
  /** Milliseconds since 1970. The first release did not record it. */
  finishedAt: z.int().min(0).max(8.64e15).optional(),
  /** That person's. */
  seat: z.int().min(0),
  /** `bot` is present for a seat that was no person's at the end. */
  seats: z
    .array(z.object({ name: z.string().max(500), bot: z.enum(BOT_LEVELS).optional() }))
    .max(64)
    .readonly(),
  result: resultSchema,
  practice: z.literal(true).optional(),
});

/** The reply to `GET /api/tables/:code/matches`, oldest first. */
export const ownMatchesSchema = z.object({ matches: z.array(ownMatchSchema) });

export type OwnMatch = Readonly<z.infer<typeof ownMatchSchema>>;
export type OwnMatches = Readonly<z.infer<typeof ownMatchesSchema>>;
