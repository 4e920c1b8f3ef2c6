import { pick, type SeatView } from "@matchtable/rules";
import type { Board, Event, MatchRace, Move } from "@matchtable/rules/match-race";
import type { Bot, BotSetup, Strategy } from "../bot.ts";
import { KnownPairs } from "../known-pairs.ts";
import { LEVELS } from "./levels.ts";
import { pace } from "./pace.ts";

function create(setup: BotSetup): Bot<MatchRace> {
  const { random } = setup;
  const level = LEVELS[setup.level];
  const known = new KnownPairs(setup, level.knows);
  const namesOf = (meaning: string): readonly string[] =>
    known.partnersOf({ side: "meaning", text: meaning });

  return {
    see(_: SeatView<MatchRace>, events: readonly Event[]): void {
      for (const event of events)
        if (event.type === "missed" && random.below(100) < level.learns) known.learn(event);
    },
    choose({ board, secret: { names, meanings } }: SeatView<MatchRace>): Move {
      if (board.phase === "ready") return { type: "ready" };
      for (const meaning of meanings) {
        const name = names.find((each) => namesOf(meaning).includes(each));
        if (name !== undefined) return { type: "pair", name, meaning };
      }
      const unknown = meanings.filter((meaning) => namesOf(meaning).length === 0);
      const meaning = pick(unknown.length > 0 ? unknown : meanings, random);
      return { type: "pair", name: pick(names, random), meaning };
    },
    pace: (board: Board): number => pace(board, setup),
  };
}

/** Taps any name and any meaning the moment that it may. */
function createTapper({ random }: BotSetup): Bot<MatchRace> {
  return {
    choose: ({ board, secret }: SeatView<MatchRace>): Move =>
      board.phase === "ready"
        ? { type: "ready" }
        : { type: "pair", name: pick(secret.names, random), meaning: pick(secret.meanings, random) },
  };
}

export const matchRaceStrategy: Strategy<MatchRace> = { create, pace, baselines: { random: createTapper } };
