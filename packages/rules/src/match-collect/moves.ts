import * as z from "zod";
import { DECK, PLACES } from "../deck.ts";

const card = z.string().max(32);
const cards = z.array(card).max(DECK.length).readonly();
const place = z.enum(PLACES);

export const moveSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("draw"), from: z.enum(["deck", "discard"]) }),
  z.object({ type: z.literal("ask"), place }),
  /** With `onto`, an addition to the player's own meld at that index. */
  z.object({ type: z.literal("meld"), cards, onto: z.int().min(0).max(DECK.length).optional() }),
  z.object({ type: z.literal("takeBack") }),
  z.object({ type: z.literal("gate"), card }),
  z.object({ type: z.literal("messenger"), card, place }),
  z.object({ type: z.literal("guide"), card }),
  /** Answers a Guide. `back` is the other cards, new top first; without it they keep their order. */
  z.object({ type: z.literal("keep"), cards, back: cards.optional() }),
  /** Takes a card from the pile, or without `take` protects the hand. */
  z.object({ type: z.literal("shelter"), card, take: card.optional() }),
  /** An Offering's two uses. The last card of `give` ends on top of the pile. */
  z.object({ type: z.literal("offering"), card, take: cards, give: cards }),
  z.object({ type: z.literal("trade"), card, give: cards }),
  z.object({ type: z.literal("discard"), card }),
  z.object({ type: z.literal("ready") }),
]);

export type Move = Readonly<z.output<typeof moveSchema>>;

export type MoveOf<Type extends Move["type"]> = Extract<Move, { type: Type }>;

export type WonderMove = MoveOf<"gate" | "messenger" | "guide" | "shelter" | "offering" | "trade">;
