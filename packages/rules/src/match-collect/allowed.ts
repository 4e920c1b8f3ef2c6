import { type CardId, PLACES, type Place, parseCard, type Wonder } from "../deck.ts";
import type { Refusal } from "../refusal.ts";
import { refusal } from "./refusals.ts";
import { type Lay, laysIn } from "./suggestions.ts";
import { type Board, type PlayerView, playerAt } from "./types.ts";

/** Something to do, before its cards or place are chosen. `offering` covers both of its uses. */
export type Deed =
  | "draw"
  | "takeDiscard"
  | "ask"
  | "meld"
  | "takeBack"
  | Wonder
  | "shelterHand"
  | "shelterCard"
  | "keep"
  | "discard"
  | "ready";

export const GUIDE = { shows: 4, keeps: 2 } as const;
export const OFFERING_TAKES = 2;
const ASK_NEEDS = 2;

/** How many cards the deck can give, counting a reshuffle. */
export function drawable(board: Board): number {
  return board.deckSize + (board.reshuffle ? Math.max(0, board.pile.length - 1) : 0);
}

/** In quick rounds, the card that the next meld must use. */
export function owedCard(board: Board): CardId | undefined {
  return board.laid.length === 0 ? board.taken : undefined;
}

export function cardsFrom(place: Place, hand: readonly CardId[]): CardId[] {
  return hand.filter((id) => parseCard(id).place === place);
}

/** The places that a hand holds enough of for the free ask. */
export function placesHeld(hand: readonly CardId[]): Place[] {
  const places = hand.map((id) => parseCard(id).place);
  return PLACES.filter((place) => places.filter((each) => each === place).length >= ASK_NEEDS);
}

/** The places that the free ask may name now. */
export function askablePlaces(view: PlayerView): Place[] {
  return whyNot(view, "ask") ? [] : placesHeld(view.secret.hand);
}

/** Meld moves that would be accepted now, best first. They may overlap. */
export function availableLays(view: PlayerView): Lay[] {
  if (whyNot(view, "meld")) return [];
  return laysIn(view.secret.hand, playerAt(view.board, view.seat).melds, owedCard(view.board));
}

/** Why the player cannot do this now, whatever they choose for it. It takes a Wonder named to be in hand. */
export function whyNot(view: PlayerView, deed: Deed): Refusal | undefined {
  const { board, seat } = view;
  if (board.phase === "over") return refusal("match-over");
  if (deed === "ready") {
    if (board.phase !== "summary") return refusal("round-in-play");
    return playerAt(board, seat).ready ? refusal("already-ready") : undefined;
  }
  if (board.phase === "summary") return refusal("round-over");
  if (seat !== board.active) return refusal("not-your-turn");
  if (deed === "keep") return board.phase === "guide" ? undefined : refusal("no-guide");
  if (board.phase === "guide") return refusal("guide-open");
  if (deed === "draw" || deed === "takeDiscard") {
    if (board.phase !== "draw") return refusal("already-drawn");
    return deed === "draw" ? undefined : whyNotTakeDiscard(view);
  }
  if (board.phase === "draw") return refusal("draw-first");
  if (deed === "ask") return whyNotAsk(view);
  if (deed === "takeBack") return board.laid.length > 0 ? undefined : refusal("nothing-to-take-back");
  if (deed === "meld") return board.phase === "discard" ? refusal("too-late-to-meld") : undefined;
  if (owedCard(board)) return refusal("meld-taken-card");
  return deed === "discard" ? undefined : whyNotWonder(view, deed);
}

function whyNotTakeDiscard({ board, seat, secret }: PlayerView): Refusal | undefined {
  const top = board.pile.at(-1);
  if (top === undefined) return refusal("pile-empty");
  if (!board.quickRounds || laysIn([...secret.hand, top], playerAt(board, seat).melds, top).length > 0)
    return undefined;
  return refusal("cannot-use-discard");
}

function whyNotAsk({ board, seat, secret }: PlayerView): Refusal | undefined {
  if (playerAt(board, seat).asked) return refusal("ask-spent");
  if (board.phase !== "ask") return refusal("too-late-to-ask");
  if (placesHeld(secret.hand).length > 0) return undefined;
  return refusal("ask-needs-two");
}

function whyNotWonder(view: PlayerView, deed: Deed): Refusal | undefined {
  const { board, secret } = view;
  if (deed === "legendary") return refusal("no-ability");
  if (board.phase === "discard") return refusal("one-wonder");
  const isLast = secret.hand.length === 1;
  switch (deed) {
    case "messenger":
      return isLast && drawable(board) === 0 ? refusal("last-card") : undefined;
    case "guide":
      return drawable(board) === 0 ? refusal("deck-empty.guide") : undefined;
    case "shelter":
      return whyNotWonder(view, "shelterCard") && whyNotWonder(view, "shelterHand");
    case "shelterCard":
      return board.pile.length === 0 ? refusal("pile-empty") : undefined;
    case "shelterHand":
    case "offering":
      return isLast ? refusal("last-card") : undefined;
    default:
      return undefined;
  }
}
