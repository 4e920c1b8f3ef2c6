import * as z from "zod";

/** `sideLength` counts UTF-16 code units, as `String.length` does. */
export const PACK_LIMITS = { minPairs: 10, maxPairs: 5000, sideLength: 300, titleLength: 80 } as const;

export interface Pair {
  readonly name: string;
  readonly meaning: string;
}

export interface Pack {
  readonly title: string;
  readonly pairs: readonly Pair[];
}

const side = z
  .string()
  .trim()
  .min(1, "A card cannot be blank.")
  .max(PACK_LIMITS.sideLength, `A card holds at most ${PACK_LIMITS.sideLength} characters.`)
  // A lone surrogate would not survive UTF-8, so the card on a player's screen would match nothing.
  .refine((text) => !/\p{Surrogate}/u.test(text), "A card holds a broken character.");

export const pairSchema: z.ZodType<Pair> = z.object({ name: side, meaning: side });

/** All but the pairs themselves, which are too many to check in one go on a server. */
export const packOutlineSchema = z.object({
  title: z.string().trim().min(1).max(PACK_LIMITS.titleLength),
  pairs: z
    .array(z.unknown())
    .min(PACK_LIMITS.minPairs, `A pack needs at least ${PACK_LIMITS.minPairs} pairs.`)
    .max(PACK_LIMITS.maxPairs, `A pack holds at most ${PACK_LIMITS.maxPairs} pairs.`),
});

export const packSchema: z.ZodType<Pack> = packOutlineSchema.extend({
  pairs: packOutlineSchema.shape.pairs.pipe(z.array(pairSchema)),
});
