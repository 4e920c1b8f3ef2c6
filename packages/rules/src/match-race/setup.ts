import type { Env, Step, Terms } from "../game.ts";
import type { Pair } from "../pack.ts";
import { type Random, shuffled } from "../random.ts";
import { speltAlike } from "../spelt-alike.ts";
import { announce, transition } from "../transition.ts";
import type { Options } from "./moves.ts";
import type { MatchRace, Runner, Secret, State } from "./types.ts";

/** How many meanings from outside the race may serve as decoys. */
const SPARE_MEANINGS = 40;
const SEED_WORDS = 4;

export const NO_CARDS: Secret = { names: [], meanings: [], dealtNames: [], dealtMeanings: [] };

/** The first `count` names of a shuffled pack, and the meanings to deal with them. */
function choose(pack: readonly Pair[], count: number): Pick<State, "pairs" | "meanings"> {
  const byName = new Map<string, Set<string>>();
  for (const { name, meaning } of pack) {
    if (byName.size < count && !byName.has(name)) byName.set(name, new Set());
    byName.get(name)?.add(meaning);
  }
  const chosen = [...byName].map(([name, [meaning = ""]]) => ({ name, meaning }));
  const all = new Set([...chosen, ...pack].map(({ meaning }) => meaning));
  const meanings = [...all].slice(0, chosen.length + SPARE_MEANINGS);
  const pairs = chosen.map((pair) => ({
    ...pair,
    accepts: meanings.filter((meaning) => byName.get(pair.name)?.has(meaning)),
  }));
  return { pairs, meanings };
}

function newRunner(pairs: readonly Pair[], random: Random): Runner {
  return {
    waiting: shuffled([...pairs.keys()], random),
    inFront: [],
    cleared: [],
    tried: [],
    seed: Array.from({ length: SEED_WORDS }, () => random.below(2 ** 32)).join(" "),
    sets: 0,
    since: 0,
    secret: NO_CARDS,
  };
}

export function setup({ options, seats, people, pack }: Terms<Options>, env: Env): Step<MatchRace> {
  if (!pack) throw new TypeError("Match Race needs a pack.");
  const { pairs, meanings } = choose(shuffled(speltAlike(pack.pairs), env.random), options.pairs);
  const runners = Array.from({ length: seats }, () => newRunner(pairs, env.random));
  const lanes = runners.map((_, seat) => ({
    person: people.includes(seat),
    ready: false,
    score: 0,
    cleared: 0,
  }));
  const state: State = {
    turn: 0,
    seconds: options.seconds,
    pairs,
    meanings,
    runners,
    scorers: [],
    stopped: false,
    board: { phase: "ready", pairs: pairs.length, lanes },
  };
  return transition<MatchRace>(state, env, (draft) =>
    announce(draft, { type: "dealt", pairs: pairs.length }),
  );
}
