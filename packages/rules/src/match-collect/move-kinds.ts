import { type CardId, PLACES, type Place, parseCard, type Wonder } from "../deck.ts";
import type { Refusal } from "../refusal.ts";
import { type Lay, laysIn } from "./possible-melds.ts";
import { refusal } from "./refusals.ts";
import { type Board, type PlayerView, playerAt } from "./types.ts";

/** A move before its cards or place are chosen. `offering` covers both of its uses. */
export type MoveKind =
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

/** The part of `check` that holds whichever cards are chosen. It assumes that a Wonder is in hand. */
export function whyNot(view: PlayerView, kind: MoveKind): Refusal | undefined {
  const { board, seat } = view;
  if (board.phase === "over") return refusal("match-over");
  if (kind === "ready") {
    if (board.phase !== "summary") return refusal("round-in-play");
    return playerAt(board, seat).ready ? refusal("already-ready") : undefined;
  }
  if (board.phase === "summary") return refusal("round-over");
  if (seat !== board.active) return refusal("not-your-turn");
  if (kind === "keep") return board.phase === "guide" ? undefined : refusal("no-guide");
  if (board.phase === "guide") return refusal("guide-open");
  if (kind === "draw" || kind === "takeDiscard") {
    if (board.phase !== "draw") return refusal("already-drawn");
    return kind === "draw" ? undefined : whyNotTakeDiscard(view);
  }
  if (board.phase === "draw") return refusal("draw-first");
  if (kind === "ask") return whyNotAsk(view);
  if (kind === "takeBack") return board.laid.length > 0 ? undefined : refusal("nothing-to-take-back");
  if (kind === "meld") return board.phase === "discard" ? refusal("too-late-to-meld") : undefined;
  if (owedCard(board)) return refusal("meld-taken-card");
  return kind === "discard" ? undefined : whyNotWonder(view, kind);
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

function whyNotWonder(view: PlayerView, kind: MoveKind): Refusal | undefined {
  const { board, secret } = view;
  if (kind === "legendary") return refusal("no-ability");
  if (board.phase === "discard") return refusal("one-wonder");
  const isLast = secret.hand.length === 1;
  switch (kind) {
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
