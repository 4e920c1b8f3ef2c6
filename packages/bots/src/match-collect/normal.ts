import { type CardId, PLACES, type Place, parseCard, type Wonder } from "@matchtable/rules/deck";
import {
  askablePlaces,
  check,
  drawable,
  GUIDE,
  type Lay,
  laysIn,
  type Move,
  meldMove,
  OFFERING_TAKES,
  owedCard,
  type PlayerView,
  playerAt,
  whyNot,
  without,
} from "@matchtable/rules/match-collect";
import { wayOut } from "./best-melds.ts";
import { bestPlace, gainFrom, leastUsefulFirst, meldsOf, usefulness } from "./usefulness.ts";

const WONDER_ORDER: readonly Wonder[] = ["gate", "messenger", "guide", "shelter", "offering"];
/** Below this usefulness a card shares neither a place nor a symbol with any other. */
const DEAD = 6;
const CLOSING_HAND = 2;

/** A competent greedy player with no memory. It is the yardstick for the hard bot, so its play is pinned by a test. */
export function normalMove(view: PlayerView): Move {
  const { board, secret } = view;
  const { hand } = secret;
  const melds = meldsOf(view);
  if (board.summary) return { type: "ready" };
  if (board.phase === "draw") {
    return { type: "draw", from: wantsDiscard(view) ? "discard" : "deck" };
  }
  if (board.phase === "guide") {
    const ranked = leastUsefulFirst(secret.shown, [...hand, ...secret.shown], melds);
    return { type: "keep", cards: ranked.slice(-GUIDE.keeps), back: ranked.slice(0, -GUIDE.keeps) };
  }
  const place = bestPlace(board, hand, askablePlaces(view));
  if (place) return { type: "ask", place };
  return (
    meld(view) ?? wonder(view) ?? { type: "discard", card: leastUsefulFirst(hand, hand, melds)[0] as CardId }
  );
}

/** Melds to lay from this hand: a way out if there is one, and otherwise the biggest. */
function nextLay(view: PlayerView, hand: readonly CardId[], using?: CardId): Lay | undefined {
  const { board, seat } = view;
  const melds = meldsOf(view);
  const lays = laysIn(hand, melds, using);
  if (lays.length === 0) return undefined;
  const out = wayOut(hand, melds, using);
  if (out) return out[0];
  // A Mirror Pair spends two cards that could start a set, so it waits for the end of the round.
  const closing = board.players.some((player, other) => other !== seat && player.handSize <= CLOSING_HAND);
  return lays.find((lay) => lay.kind !== "mirror-pair" || closing || owedCard(board));
}

function wantsDiscard(view: PlayerView): boolean {
  const top = view.board.pile.at(-1);
  return top !== undefined && nextLay(view, [...view.secret.hand, top], top) !== undefined;
}

function meld(view: PlayerView): Move | undefined {
  const lay = whyNot(view, "meld") ? undefined : nextLay(view, view.secret.hand, owedCard(view.board));
  return lay && meldMove(lay);
}

function wonder(view: PlayerView): Move | undefined {
  const { hand } = view.secret;
  if (hand.length === 1) return undefined;
  // With two cards left, these two Wonders leave one to go out on.
  const order = hand.length === 2 ? WONDER_ORDER.toReversed() : WONDER_ORDER;
  for (const kind of order) {
    const card = hand.find((id) => parseCard(id).wonder === kind);
    const move = card && !whyNot(view, kind) && use(view, kind, card);
    if (move && !check(view, move)) return move;
  }
  return undefined;
}

function use(view: PlayerView, kind: Wonder, card: CardId): Move {
  const { board, seat } = view;
  const hand = without(view.secret.hand, [card]);
  const melds = meldsOf(view);
  if (kind === "gate" || kind === "guide") return { type: kind, card };
  if (kind === "messenger")
    return { type: kind, card, place: bestPlace(board, hand) ?? (PLACES[0] as Place) };

  const pile = hand.length === 1 ? [] : leastUsefulFirst(board.pile, hand, melds).reverse();
  const wanted = pile.filter((id) => gainFrom(id, hand, melds) > 0);
  if (kind === "shelter") {
    const take = wanted[0] ?? (playerAt(board, seat).sheltered ? pile[0] : undefined);
    return take ? { type: kind, card, take } : { type: kind, card };
  }
  const take = wanted.slice(0, Math.min(OFFERING_TAKES, hand.length - 1));
  if (take.length > 0) {
    const give = leastUsefulFirst(hand, [...hand, ...take], melds).slice(0, take.length);
    return { type: "offering", card, take, give };
  }
  const dead = hand.filter((id) => usefulness(id, hand, melds) < DEAD);
  return { type: "trade", card, give: dead.slice(0, drawable(board)) };
}
