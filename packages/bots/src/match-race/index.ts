import { type Pair, pick, type SeatView, shuffled } from "@matchtable/rules";
import type { Board, Event, MatchRace, Move } from "@matchtable/rules/match-race";
import type { Bot, BotSetup, Strategy } from "../bot.ts";
import { LEVELS } from "./levels.ts";
import { pace } from "./pace.ts";

function create(setup: BotSetup): Bot<MatchRace> {
  const { random } = setup;
  const level = LEVELS[setup.level];
  const namesOf = new Map<string, Set<string>>();
  const learn = ({ name, meaning }: Pair): void => {
    namesOf.set(meaning, (namesOf.get(meaning) ?? new Set<string>()).add(name));
  };
  const pairs = shuffled(setup.pack?.pairs ?? [], random);
  for (const pair of pairs.slice(0, Math.round((pairs.length * level.knows) / 100))) learn(pair);

  return {
    see(_: SeatView<MatchRace>, events: readonly Event[]): void {
      for (const event of events)
        if (event.type === "missed" && random.below(100) < level.learns) learn(event);
    },
    choose({ board, secret: { names, meanings } }: SeatView<MatchRace>): Move {
      if (board.phase === "ready") return { type: "ready" };
      for (const meaning of meanings) {
        const name = names.find((each) => namesOf.get(meaning)?.has(each));
        if (name !== undefined) return { type: "pair", name, meaning };
      }
      const unknown = meanings.filter((meaning) => !namesOf.has(meaning));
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
