import { type CardId, parseCard } from "../deck.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { layMeld } from "./melds.ts";
import {
  drawable,
  GUIDE,
  type MoveKind,
  OFFERING_TAKES,
  owedCard,
  placesHeld,
  whyNot,
} from "./move-kinds.ts";
import type { Move, MoveOf, WonderMove } from "./moves.ts";
import { refusal } from "./refusals.ts";
import { type PlayerView, playerAt } from "./types.ts";

function holds(source: readonly CardId[], cards: readonly CardId[]): boolean {
  return cards.every((id, index) => source.includes(id) && cards.indexOf(id) === index);
}

function kindOf(move: Move): MoveKind {
  if (move.type === "draw") return move.from === "deck" ? "draw" : "takeDiscard";
  if (move.type === "shelter") return move.take === undefined ? "shelterHand" : "shelterCard";
  return move.type === "trade" ? "offering" : move.type;
}

/** Asks `whyNot` about the kind of move, and then looks at its cards or place. */
export function check(view: PlayerView, move: Move): Refusal | undefined {
  const refused = whyNot(view, kindOf(move));
  if (refused) return refused;
  switch (move.type) {
    case "draw":
    case "takeBack":
    case "ready":
      return undefined;
    case "ask":
      if (placesHeld(view.secret.hand).includes(move.place)) return undefined;
      return refusal("ask-needs-two.place", { place: move.place });
    case "meld":
      return checkMeld(view, move);
    case "keep":
      return checkKeep(view.secret.shown, move);
    case "discard":
      return view.secret.hand.includes(move.card) ? undefined : refusal("not-in-hand.each-once");
    default:
      return checkWonder(view, move);
  }
}

function checkMeld(
  { board, seat, secret }: PlayerView,
  { cards, onto }: MoveOf<"meld">,
): Refusal | undefined {
  if (!holds(secret.hand, cards)) return refusal("not-in-hand.each-once");
  const base = onto === undefined ? undefined : playerAt(board, seat).melds[onto];
  if (onto !== undefined && !base) return refusal("no-such-meld");
  const meld = layMeld(cards, base);
  if (isRefusal(meld)) return meld;
  if (cards.length === secret.hand.length) return refusal("last-card");
  const owed = owedCard(board);
  if (owed === undefined || cards.includes(owed)) return undefined;
  return refusal("meld-taken-card.left-out");
}

function checkKeep(shown: readonly CardId[], { cards, back }: MoveOf<"keep">): Refusal | undefined {
  const count = Math.min(GUIDE.keeps, shown.length);
  if (cards.length !== count || !holds(shown, cards)) return refusal("bad-keep.count", { count });
  if (!back || (count + back.length === shown.length && holds(shown, [...cards, ...back]))) return undefined;
  return refusal("bad-keep.put-back");
}

function checkWonder(view: PlayerView, move: WonderMove): Refusal | undefined {
  const { board, secret } = view;
  if (!secret.hand.includes(move.card)) return refusal("not-in-hand.each-once");
  const { wonder } = parseCard(move.card);
  if (wonder === "legendary") return whyNot(view, wonder);
  if (wonder !== (move.type === "trade" ? "offering" : move.type)) return refusal("wrong-wonder");
  if (move.type === "shelter")
    return move.take === undefined || board.pile.includes(move.take) ? undefined : refusal("not-in-pile");
  if (move.type !== "offering" && move.type !== "trade") return undefined;

  const take = move.type === "offering" ? move.take : [];
  if (take.length > OFFERING_TAKES) return refusal("take-too-many", { max: OFFERING_TAKES });
  if (!holds(board.pile, take)) return refusal("not-in-pile");
  if (!holds([...secret.hand, ...take], [move.card, ...move.give])) return refusal("not-in-hand.each-once");
  if (move.type === "offering" && move.give.length !== take.length) return refusal("uneven-offering");
  if (move.type === "trade" && move.give.length > drawable(board)) return refusal("deck-too-small");
  return undefined;
}
