import type { Ending } from "@matchtable/rules/match-collect";
import { words } from "./words.ts";

/** `who` is a name, or `you` at the start of a sentence. */
export const events = {
  you: "You",
  youInside: "you",
  dealt: (round: number, who: string): string => `Round ${round} was dealt, with ${who} to start.`,
  drew: (who: string, card?: string): string => `${who} drew ${card ?? "a card"} from the deck.`,
  took: (who: string, cards: string): string => `${who} took ${cards} from the pile.`,
  asked: (who: string, place: string, free: boolean, gifts: readonly string[]): string =>
    `${who} ${free ? "asked" : "sent the Messenger"} for ${place}${gifts.length > 0 ? ` and got ${words.and(gifts)}` : ", but nobody had any"}.`,
  gift: (cards: string, giver: string): string => `${cards} from ${giver}`,
  melded: (who: string, kind: string, points: number, cards: string): string =>
    `${who} laid a ${kind} for ${points}: ${cards}.`,
  added: (who: string, cards: string, kind: string, gain: number, points: number): string =>
    `${who} added ${cards} for ${gain} more: the ${kind} is now worth ${points}.`,
  tookBack: (who: string, cards: string): string => `${who} took back ${cards}.`,
  played: (who: string, wonder: string): string => `${who} played ${wonder}.`,
  gate: (who: string): string => `${who} played a Gate for a fresh turn.`,
  looked: (who: string, count: number): string => `${who} looked at the deck's top ${words.cards(count)}.`,
  kept: (who: string, cards: string, returned: number): string =>
    `${who} kept ${cards}${returned > 0 ? ` and put ${returned} back` : ""}.`,
  sheltered: (who: string): string => `${who} took shelter: cards left in that hand will cost nothing.`,
  offered: (who: string, cards: string): string => `${who} gave ${cards} to the pile.`,
  traded: (who: string, cards: string): string => `${who} drew ${cards} in exchange.`,
  discarded: (who: string, card: string): string => `${who} discarded ${card}.`,
  reshuffled: (count: number): string => `The deck was refilled with ${words.cards(count)} from the pile.`,
  ending: (ending: Ending, who: string): string =>
    ({
      "went-out": `${who} went out.`,
      "deck-ran-out": "The deck ran out.",
      "turn-limit": "The round reached its limit of turns.",
    })[ending],
  scored: (ending: string, round: number, scores: readonly string[]): string =>
    `${ending} Round ${round} scores: ${scores.join(", ")}.`,
  won: (who: readonly string[]): string => `${words.and(who)} won the match.`,
};
