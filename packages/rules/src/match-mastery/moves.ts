import * as z from "zod";
import { PACK_LIMITS } from "../pack.ts";
import { SIDES } from "./cards.ts";

export const PAIRS = { min: PACK_LIMITS.minPairs, usual: 30, max: 60 } as const;

/** An answer in a player's own words may run longer than the card. */
export const ANSWER_LENGTH = 2 * PACK_LIMITS.sideLength;

export const optionsSchema = z.object({
  /** How many of the pack's pairs a match takes, if the pack has that many. */
  pairs: z.int().min(PAIRS.min).max(PAIRS.max).default(PAIRS.usual),
  /** Whether the table may read the pack in the lobby. */
  study: z.boolean().default(false),
});

const side = z.enum(SIDES);
const text = z.string().min(1).max(PACK_LIMITS.sideLength);
const answer = z
  .string()
  .trim()
  .min(1, "An answer cannot be blank.")
  .max(ANSWER_LENGTH, `An answer holds at most ${ANSWER_LENGTH} characters.`)
  .refine((typed) => !/\p{Surrogate}/u.test(typed), "The answer holds a broken character.");

export const moveSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("claim"), name: text, meaning: text }),
  /** `side` says which of the two comes from the hand. The other is in the middle. */
  z.object({ type: z.literal("match"), side, name: text, meaning: text }),
  z.object({ type: z.literal("lay"), side, text }),
  z.object({ type: z.literal("duplicateShuffle"), side, text }),
  z.object({ type: z.literal("endTurn") }),

  z.object({ type: z.literal("ready") }),
  z.object({ type: z.literal("answer"), text: answer }),
  z.object({ type: z.literal("judge"), right: z.boolean() }),
  /** A contestant gives no answer, or the quiz master hands over to multiple choice. */
  z.object({ type: z.literal("pass") }),
]);

export type Options = Readonly<z.output<typeof optionsSchema>>;
export type Move = Readonly<z.output<typeof moveSchema>>;
export type QuizMove = Extract<Move, { type: "ready" | "answer" | "judge" | "pass" }>;
export type TurnMove = Exclude<Move, QuizMove>;

export function isQuizMove(move: Move): move is QuizMove {
  return move.type === "ready" || move.type === "answer" || move.type === "judge" || move.type === "pass";
}
