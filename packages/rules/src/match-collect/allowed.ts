import { type CardId, PLACES, type Place, parseCard, type Wonder } from "../deck.ts";
import { type Refusal, refuse } from "../refusal.ts";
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

export const LAST_CARD = refuse("last-card", "You must keep a card to discard.");
const EMPTY_PILE = refuse("pile-empty", "The discard pile is empty.");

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
  if (board.phase === "over") return refuse("match-over", "The match is over.");
  if (deed === "ready") {
    if (board.phase !== "summary") return refuse("round-in-play", "The round is still being played.");
    return playerAt(board, seat).ready ? refuse("already-ready", "You are ready already.") : undefined;
  }
  if (board.phase === "summary") return refuse("round-over", "This round is over.");
  if (seat !== board.active) return refuse("not-your-turn", "It is not your turn.");
  if (deed === "keep")
    return board.phase === "guide" ? undefined : refuse("no-guide", "No Guide is showing you cards.");
  if (board.phase === "guide") return refuse("guide-open", "Choose from the Guide's cards first.");
  if (deed === "draw" || deed === "takeDiscard") {
    if (board.phase !== "draw") return refuse("already-drawn", "You have already drawn this turn.");
    return deed === "draw" ? undefined : whyNotTakeDiscard(view);
  }
  if (board.phase === "draw") return refuse("draw-first", "Draw a card first.");
  if (deed === "ask") return whyNotAsk(view);
  if (deed === "takeBack")
    return board.laid.length > 0
      ? undefined
      : refuse("nothing-to-take-back", "No meld can be taken back now.");
  if (deed === "meld")
    return board.phase === "discard"
      ? refuse("too-late-to-meld", "You cannot meld after a Wonder.")
      : undefined;
  if (owedCard(board)) return refuse("meld-taken-card", "First meld the card that you took from the pile.");
  return deed === "discard" ? undefined : whyNotWonder(view, deed);
}

function whyNotTakeDiscard({ board, seat, secret }: PlayerView): Refusal | undefined {
  const top = board.pile.at(-1);
  if (top === undefined) return EMPTY_PILE;
  if (!board.quickRounds || laysIn([...secret.hand, top], playerAt(board, seat).melds, top).length > 0)
    return undefined;
  return refuse("cannot-use-discard", "In quick rounds you may take the discard only to meld it at once.");
}

function whyNotAsk({ board, seat, secret }: PlayerView): Refusal | undefined {
  if (playerAt(board, seat).asked) return refuse("ask-spent", "You have used your free ask this round.");
  if (board.phase !== "ask") return refuse("too-late-to-ask", "You cannot ask after a meld or a Wonder.");
  if (placesHeld(secret.hand).length > 0) return undefined;
  return refuse("ask-needs-two", "To ask, you need two cards from one place in your hand.");
}

function whyNotWonder(view: PlayerView, deed: Deed): Refusal | undefined {
  const { board, secret } = view;
  if (deed === "legendary") return refuse("no-ability", "A Legendary is melded, never played.");
  if (board.phase === "discard") return refuse("one-wonder", "You have already played a Wonder this turn.");
  const isLast = secret.hand.length === 1;
  switch (deed) {
    case "messenger":
      return isLast && drawable(board) === 0 ? LAST_CARD : undefined;
    case "guide":
      return drawable(board) === 0 ? refuse("deck-empty", "The deck has no card to show.") : undefined;
    case "shelter":
      return whyNotWonder(view, "shelterCard") && whyNotWonder(view, "shelterHand");
    case "shelterCard":
      return board.pile.length === 0 ? EMPTY_PILE : undefined;
    case "shelterHand":
    case "offering":
      return isLast ? LAST_CARD : undefined;
    default:
      return undefined;
  }
}
