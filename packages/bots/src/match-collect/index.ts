import type { Board, MatchCollect } from "@matchtable/rules/match-collect";
import type { Bot, BotSetup, Strategy } from "../bot.ts";
import { easyMove } from "./easy.ts";
import { hardMove } from "./hard/advice.ts";
import { CardMemory } from "./hard/card-memory.ts";
import { normalMove } from "./normal.ts";

export { type Advice, advise, type Reason } from "./hard/advice.ts";
export { type Mistake, review } from "./review.ts";

function create({ level, seat, random }: BotSetup): Bot<MatchCollect> {
  if (level === "easy") return { choose: (view) => easyMove(view, random) };
  if (level === "normal") return { choose: normalMove };
  const memory = new CardMemory(seat);
  return { see: (_, events) => memory.hear(events), choose: (view) => hardMove(view, memory) };
}

/** A meld or a Wonder takes longer to read than a draw. */
function pace({ phase, laid }: Board): number {
  return phase === "discard" || phase === "guide" || laid.length > 0 ? 1100 : 750;
}

export const matchCollectStrategy: Strategy<MatchCollect> = { create, pace };
