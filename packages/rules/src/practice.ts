import * as z from "zod";
import { END_REASONS } from "./game.ts";

export const resultSchema = z.object({
  scores: z.array(z.int()).readonly(),
  winners: z.array(z.int()).readonly(),
  reason: z.enum(END_REASONS).optional(),
});

/** Marks a match whose cards were known beforehand: one played on from a replay, or a game's guided round. */
export const practiceTermsSchema = z.object({
  /** How many of its actions were copied from the replay. */
  at: z.int().min(0),
  /** The seat of the person who practises. */
  seat: z.int().min(0),
  /** The seats that people held in the replay. The rules may tell those from bots', so the copy must too. */
  people: z.array(z.int().min(0)).readonly(),
  /** How the real match ended. */
  real: resultSchema.optional(),
  guided: z.literal(true).optional(),
});

export type PracticeTerms = Readonly<z.infer<typeof practiceTermsSchema>>;
