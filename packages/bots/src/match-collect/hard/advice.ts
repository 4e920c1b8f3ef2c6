import type { CardId } from "@matchtable/rules/deck";
import {
  type Event,
  type Lay,
  layOf,
  type PlayerView,
  playerAt,
  tally,
  whyNot,
  without,
} from "@matchtable/rules/match-collect";
import { bestGain } from "../best-melds.ts";
import { cardsOfPlace } from "./calls.ts";
import { type Advice, bestOf, type Choice, type Reason } from "./choice.ts";
import { choicesIn } from "./choices.ts";
import { CardMemory } from "./memory.ts";
import { networkOf } from "./network.ts";
import { at } from "./numbering.ts";
import { type Scene, sceneOf } from "./position.ts";
import { judgeOf } from "./value.ts";
import weights from "./weights.json" with { type: "json" };

const NETWORK = networkOf((name) => weights[name]);

function bestChoice(scene: Scene, memory: CardMemory): Choice {
  return bestOf(choicesIn(scene, judgeOf(scene, NETWORK), memory));
}

export function hardMove(view: PlayerView, memory: CardMemory): Advice["move"] {
  return view.board.summary ? { type: "ready" } : bestChoice(sceneOf(view, memory), memory).move;
}

/** What the hard bot would do for an awaited seat, and why. `history` is any run of events that ends now. */
export function advise(view: PlayerView, history: readonly Event[]): Advice {
  if (view.board.summary) return { move: { type: "ready" }, reason: { why: "only-move" } };
  const memory = new CardMemory(view.seat).hear(history);
  const scene = sceneOf(view, memory);
  const choice = bestChoice(scene, memory);
  return { move: choice.move, reason: reasonFor(scene, choice) };
}

function reasonFor({ view, odds }: Scene, { move, goesOut }: Choice): Reason {
  const { hand } = view.secret;
  const player = playerAt(view.board, view.seat);
  const taking = (cards: readonly CardId[]): Reason => {
    const gain = bestGain([...hand, ...cards], player.melds) - bestGain(hand, player.melds, true);
    return gain > 0 ? { why: "makes-meld", gain } : { why: "builds-hand" };
  };
  switch (move.type) {
    case "draw":
      if (move.from === "discard") return taking(view.board.pile.slice(-1));
      return { why: whyNot(view, "takeDiscard") ? "only-move" : "discard-no-help" };
    case "ask":
    case "messenger": {
      const cards = cardsOfPlace(move.place).filter((card) => at(odds.held, card) + at(odds.live, card) > 0);
      const known = odds.known.flat().filter((card) => cards.includes(card)).length;
      return { why: "ask", known, unseen: cards.length - known };
    }
    case "meld":
      if (goesOut) return { why: "goes-out" };
      return { why: "scores", gain: (layOf(move.cards, player.melds, move.onto) as Lay).gain };
    case "gate":
      return { why: "extra-turn" };
    case "guide":
      return { why: "more-cards" };
    case "keep":
      return taking(move.cards);
    case "offering":
      return taking(move.take);
    case "trade":
      return { why: move.give.length > 0 ? "fresh-cards" : "spends-wonder" };
    case "shelter": {
      if (move.take) return taking([move.take]);
      const saves = -tally(player, without(hand, [move.card])).penalty;
      return saves > 0 && hand.length > 2 ? { why: "protects-hand", saves } : { why: "spends-wonder" };
    }
    case "discard":
      if (hand.length === 1) return { why: "goes-out" };
      return { why: "least-useful", holding: whyNot(view, "meld") ? 0 : bestGain(hand, player.melds) };
    default:
      return { why: "only-move" };
  }
}
