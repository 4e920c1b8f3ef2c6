import type { CardId } from "@matchtable/rules/deck";
import {
  type Event,
  type Lay,
  layOf,
  type Move,
  type PlayerView,
  playerAt,
  tally,
  whyNot,
  without,
} from "@matchtable/rules/match-collect";
import { bestGain } from "../best-melds.ts";
import { bestOf } from "../ranking.ts";
import { cardsOfPlace } from "./ask-outlook.ts";
import { candidatesIn } from "./candidates.ts";
import { CardMemory } from "./card-memory.ts";
import { at } from "./card-numbers.ts";
import { networkOf } from "./network.ts";
import { type Situation, situationOf } from "./situation.ts";
import { type Candidate, judgeOf } from "./value.ts";
import weights from "./weights.json" with { type: "json" };

/** Why the hard bot would make a move. */
export type Reason =
  | { readonly why: "only-move" | "builds-hand" | "discard-no-help" | "goes-out" }
  | { readonly why: "extra-turn" | "more-cards" | "fresh-cards" | "spends-wonder" }
  /** `gain` is the points that the move scores, or that its cards would let the hand lay. */
  | { readonly why: "makes-meld" | "scores"; readonly gain: number }
  /** How many of the place's cards are known to be in opponents' hands, and how many others are out of sight. */
  | { readonly why: "ask"; readonly known: number; readonly unseen: number }
  | { readonly why: "protects-hand"; readonly saves: number }
  /** `holding` is the points that could be laid now and are kept back. */
  | { readonly why: "least-useful"; readonly holding: number };

export interface Advice {
  readonly move: Move;
  readonly reason: Reason;
}

const NETWORK = networkOf((name) => weights[name]);

function bestCandidate(situation: Situation, memory: CardMemory): Candidate {
  return bestOf(candidatesIn(situation, judgeOf(situation, NETWORK), memory));
}

export function hardMove(view: PlayerView, memory: CardMemory): Move {
  return view.board.summary ? { type: "ready" } : bestCandidate(situationOf(view, memory), memory).move;
}

/** What the hard bot would do for an awaited seat, and why. `history` is any run of events that ends now. */
export function advise(view: PlayerView, history: readonly Event[]): Advice {
  if (view.board.summary) return { move: { type: "ready" }, reason: { why: "only-move" } };
  const memory = new CardMemory(view.seat).hear(history);
  const situation = situationOf(view, memory);
  const candidate = bestCandidate(situation, memory);
  return { move: candidate.move, reason: reasonFor(situation, candidate) };
}

function reasonFor({ view, odds }: Situation, { move, goesOut }: Candidate): Reason {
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
