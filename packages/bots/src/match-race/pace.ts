import type { Board } from "@matchtable/rules/match-race";
import type { BotSetup } from "../bot.ts";
import { LEVELS } from "./levels.ts";

/** Shares of the usual time, which average 1, so that bots of one level do not run in step. */
const RHYTHM = [0.7, 1.2, 0.9, 1.4, 0.8, 1.1, 0.9];
const HURRIED_MS = 250;
/** More than a pair takes an easy bot on average, with its mistakes. */
const AMPLE_MS_A_PAIR = 12_000;

/** Once the people have finished, a bot that has time enough anyway does not keep them waiting. */
function mayHurry({ lanes, endsAt = Number.POSITIVE_INFINITY }: Board, pairsLeft: number): boolean {
  const people = lanes.filter(({ person }) => person);
  if (people.length === 0 || people.some(({ doneAt }) => doneAt === undefined)) return false;
  return endsAt - Math.max(...people.map(({ doneAt = 0 }) => doneAt)) >= pairsLeft * AMPLE_MS_A_PAIR;
}

export function pace(board: Board, bot?: Pick<BotSetup, "level" | "seat">): number {
  const { level = "normal", seat = 0 } = bot ?? {};
  const cleared = board.lanes[seat]?.cleared ?? 0;
  if (mayHurry(board, board.pairs - cleared)) return HURRIED_MS;
  return Math.round(LEVELS[level].ms * (RHYTHM[(cleared + 3 * seat) % RHYTHM.length] as number));
}
