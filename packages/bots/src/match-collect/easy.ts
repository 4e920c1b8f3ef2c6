import { pick, type Random } from "@matchtable/rules";
import type { CardId } from "@matchtable/rules/deck";
import { availableLays, type Move, meldMove, type PlayerView } from "@matchtable/rules/match-collect";
import { normalMove } from "./normal.ts";
import { leastUsefulFirst } from "./usefulness.ts";

/** A beginner: it often misses a discard or an ask, lays whichever meld it notices, and throws carelessly. */
export function easyMove(view: PlayerView, random: Random): Move {
  const move = normalMove(view);
  const { hand } = view.secret;
  const slips = random.below(2) === 0;
  if (move.type === "draw") return slips ? { type: "draw", from: "deck" } : move;
  if (move.type === "keep" || move.type === "ready" || (move.type === "ask" && !slips)) return move;
  const lays = availableLays(view);
  if (lays.length > 0) return meldMove(pick(lays, random));
  if (!slips) return move;
  const worseHalf = leastUsefulFirst(hand, hand, []).slice(0, Math.ceil(hand.length / 2));
  return { type: "discard", card: pick<CardId>(worseHalf, random) };
}
