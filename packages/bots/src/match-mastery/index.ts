import type { Pair, SeatView } from "@matchtable/rules";
import type { Board, Event, MatchMastery, Move } from "@matchtable/rules/match-mastery";
import type { Bot, BotSetup, Strategy } from "../bot.ts";
import { choose } from "./choose.ts";
import { Knowledge } from "./knowledge.ts";
import { happens, LEVELS } from "./levels.ts";

const PACE_MS = { play: 1800, answer: 1200, verdict: 2500 } as const;

function create(setup: BotSetup): Bot<MatchMastery> {
  const { random } = setup;
  const level = LEVELS[setup.level];
  const knowledge = new Knowledge(setup, level.knows);

  let seated = false;
  const watch = (pair: Pair): void => {
    if (happens(level.learns, random)) knowledge.learn(pair);
  };
  return {
    see({ board }: SeatView<MatchMastery>, events: readonly Event[]): void {
      // One that sits down in mid-match reads the pairs already collected.
      const matches = seated ? events.filter((event) => event.type === "matched") : board.collected;
      seated = true;
      for (const pair of matches) watch(pair);
      for (const event of events) if (event.type === "missed") knowledge.ruleOut(event);
    },
    choose: (view: SeatView<MatchMastery>): Move => choose({ level, knowledge, random }, view),
  };
}

function pace({ quiz }: Board): number {
  if (!quiz) return PACE_MS.play;
  return quiz.stage === "verdict" ? PACE_MS.verdict : PACE_MS.answer;
}

export const matchMasteryStrategy: Strategy<MatchMastery> = { create, pace };
