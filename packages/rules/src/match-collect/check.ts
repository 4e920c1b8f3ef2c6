import { type CardId, parseCard } from "../deck.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import {
  type Deed,
  drawable,
  GUIDE,
  LAST_CARD,
  OFFERING_TAKES,
  owedCard,
  placesHeld,
  whyNot,
} from "./allowed.ts";
import { layMeld } from "./melds.ts";
import type { Move, MoveOf, WonderMove } from "./moves.ts";
import { type PlayerView, playerAt } from "./types.ts";

const NOT_IN_HAND = refuse("not-in-hand", "You can only use cards in your hand, each once.");
const NOT_IN_PILE = refuse("not-in-pile", "You can only take cards in the discard pile, each once.");

function holds(source: readonly CardId[], cards: readonly CardId[]): boolean {
  return cards.every((id, index) => source.includes(id) && cards.indexOf(id) === index);
}

function deedOf(move: Move): Deed {
  if (move.type === "draw") return move.from === "deck" ? "draw" : "takeDiscard";
  if (move.type === "shelter") return move.take === undefined ? "shelterHand" : "shelterCard";
  return move.type === "trade" ? "offering" : move.type;
}

/** Why a move would be refused. `play` asks nothing else, so a refusal cannot depend on a hidden card. */
export function check(view: PlayerView, move: Move): Refusal | undefined {
  const refusal = whyNot(view, deedOf(move));
  if (refusal) return refusal;
  switch (move.type) {
    case "draw":
    case "takeBack":
    case "ready":
      return undefined;
    case "ask":
      if (placesHeld(view.secret.hand).includes(move.place)) return undefined;
      return refuse("ask-needs-two", `To ask for ${move.place}, you need two of its cards in your hand.`);
    case "meld":
      return checkMeld(view, move);
    case "keep":
      return checkKeep(view.secret.shown, move);
    case "discard":
      return view.secret.hand.includes(move.card) ? undefined : NOT_IN_HAND;
    default:
      return checkWonder(view, move);
  }
}

function checkMeld(
  { board, seat, secret }: PlayerView,
  { cards, onto }: MoveOf<"meld">,
): Refusal | undefined {
  if (!holds(secret.hand, cards)) return NOT_IN_HAND;
  const base = onto === undefined ? undefined : playerAt(board, seat).melds[onto];
  if (onto !== undefined && !base) return refuse("no-such-meld", "You can only add to a meld of your own.");
  const meld = layMeld(cards, base);
  if (isRefusal(meld)) return meld;
  if (cards.length === secret.hand.length) return LAST_CARD;
  const owed = owedCard(board);
  if (owed === undefined || cards.includes(owed)) return undefined;
  return refuse("meld-taken-card", "Your first meld must use the card that you took from the pile.");
}

function checkKeep(shown: readonly CardId[], { cards, back }: MoveOf<"keep">): Refusal | undefined {
  const count = Math.min(GUIDE.keeps, shown.length);
  if (cards.length !== count || !holds(shown, cards))
    return refuse("bad-keep", `Keep ${count} of the cards shown.`);
  if (!back || (count + back.length === shown.length && holds(shown, [...cards, ...back]))) return undefined;
  return refuse("bad-keep", "Put back exactly the cards that you do not keep.");
}

function checkWonder(view: PlayerView, move: WonderMove): Refusal | undefined {
  const { board, secret } = view;
  if (!secret.hand.includes(move.card)) return NOT_IN_HAND;
  const { wonder } = parseCard(move.card);
  if (wonder === "legendary") return whyNot(view, wonder);
  if (wonder !== (move.type === "trade" ? "offering" : move.type))
    return refuse("wrong-wonder", "That card does not have this ability.");
  if (move.type === "shelter")
    return move.take === undefined || board.pile.includes(move.take) ? undefined : NOT_IN_PILE;
  if (move.type !== "offering" && move.type !== "trade") return undefined;

  const take = move.type === "offering" ? move.take : [];
  if (take.length > OFFERING_TAKES)
    return refuse("take-too-many", `An Offering takes at most ${OFFERING_TAKES} cards from the pile.`);
  if (!holds(board.pile, take)) return NOT_IN_PILE;
  if (!holds([...secret.hand, ...take], [move.card, ...move.give])) return NOT_IN_HAND;
  if (move.type === "offering" && move.give.length !== take.length)
    return refuse("uneven-offering", "Give back as many cards as you take.");
  if (move.type === "trade" && move.give.length > drawable(board))
    return refuse("deck-too-small", "The deck cannot replace that many cards.");
  return undefined;
}
