import type { Board, MatchCollect } from "@matchtable/rules/match-collect";
import type { Bot, BotSetup, Strategy } from "../bot.ts";
import { easyMove } from "./easy.ts";
import { normalMove } from "./normal.ts";

function create({ level, random }: BotSetup): Bot<MatchCollect> {
  return { choose: level === "easy" ? (view) => easyMove(view, random) : normalMove };
}

/** A meld or a Wonder takes longer to read than a draw. */
function pace({ phase, laid }: Board): number {
  return phase === "discard" || phase === "guide" || laid.length > 0 ? 1100 : 750;
}

export const matchCollectStrategy: Strategy<MatchCollect> = { create, pace };
