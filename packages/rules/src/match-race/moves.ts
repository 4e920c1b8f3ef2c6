import * as z from "zod";
import { PACK_LIMITS } from "../pack.ts";

export const PAIRS = { min: 4, usual: 20, max: 60 } as const;
export const SECONDS = { usual: 180, max: 3600 } as const;

export const optionsSchema = z.object({
  /** How many of the pack's pairs a race takes, if the pack has that many. */
  pairs: z.int().min(PAIRS.min).max(PAIRS.max).default(PAIRS.usual),
  /** 0 is no limit. */
  seconds: z.int().min(0).max(SECONDS.max).default(SECONDS.usual),
  /** Whether the table may read the pack in the lobby. */
  study: z.boolean().optional(),
});

const text = z.string().min(1).max(PACK_LIMITS.sideLength);

export const moveSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ready") }),
  z.object({ type: z.literal("pair"), name: text, meaning: text }),
]);

export type Options = Readonly<z.output<typeof optionsSchema>>;
export type Move = Readonly<z.output<typeof moveSchema>>;
