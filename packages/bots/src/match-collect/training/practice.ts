import { pick, type Random } from "@matchtable/rules";
import { type MatchCollect, matchCollect } from "@matchtable/rules/match-collect";
import type { Bot } from "../../bot.ts";
import { playOut } from "../../play-out.ts";
import { candidatesIn } from "../hard/candidates.ts";
import { CardMemory } from "../hard/card-memory.ts";
import type { Network } from "../hard/network.ts";
import { bankedBy, meanOf, type Prospect, type Situation, situationOf } from "../hard/situation.ts";
import { encode, type Judge, judgeOf, POINTS_PER_UNIT } from "../hard/value.ts";
import { normalMove } from "../normal.ts";
import { bestOf } from "../ranking.ts";
import { type Example, uniform } from "./learner.ts";

/** The lambda of TD(lambda): how far a target trusts what happened next over the network's own next estimate. */
const LAMBDA = 0.65;
const TABLE_SIZES = [2, 2, 2, 2, 3, 4, 4];

/** A prospect that the learner passed through. `counted` and `value` are leads over its average opponent. */
interface Visit extends Omit<Example, "target"> {
  readonly counted: number;
  readonly value: number;
}

/** The hard bot with about `noise` points added to each value, so that it also tries what it rates second. */
function explorer(network: Network, noise: number, random: Random, visits: Visit[]): Bot<MatchCollect> {
  const memory = new CardMemory(0);
  const visit = (situation: Situation, judge: Judge, prospect: Prospect): void => {
    const { inputs, head, counted } = encode(situation, prospect);
    const theirs = meanOf(situation.opponents, bankedBy);
    const { surroundings } = situation;
    visits.push({ surroundings, inputs, head, counted: counted - theirs, value: judge(prospect) - theirs });
  };
  return {
    see: (_, events) => memory.hear(events),
    choose(view) {
      const situation = situationOf(view, memory);
      const judge = judgeOf(situation, network);
      const { phase, laid } = view.board;
      if (phase !== "draw" && phase !== "guide" && laid.length === 0) visit(situation, judge, situation.now);
      const spread = noise * (random.below(8) === 0 ? 5 : 1);
      // Most of the noise is shared by a type of move, or the many discards would crowd out the one ask.
      const noiseByType = new Map<string, number>();
      const { move, after } = bestOf(
        candidatesIn(situation, judge, memory).map((candidate) => {
          const shared = noiseByType.get(candidate.move.type) ?? uniform(random);
          noiseByType.set(candidate.move.type, shared);
          return { ...candidate, value: candidate.value + spread * (shared + uniform(random) / 3) };
        }),
      );
      const goesOut = after?.stage === "wait" && after.hand.length === 0;
      if (after && after.stage !== "discard" && !goesOut) visit(situation, judge, after);
      return move;
    },
  };
}

/** Plays one round against normal bots, and says what each prospect in it turned out to be worth. */
export function practise(
  network: Network,
  noise: number,
  random: Random,
): { examples: Example[]; lead: number } {
  const seats = pick(TABLE_SIZES, random);
  const options = matchCollect.options.parse({ quickRounds: random.below(16) === 0 });
  const key = Uint8Array.from({ length: 32 }, () => random.below(256));
  const visits: Visit[] = [];
  const bots = Array.from({ length: seats }, (_, seat) =>
    seat === 0 ? explorer(network, noise, random, visits) : { choose: normalMove },
  );
  let lead = 0;
  for (const { match } of playOut(matchCollect, { options, seats, people: [] }, key, bots)) {
    const [mine, ...theirs] = match.state.board.summary?.tallies ?? [];
    if (!mine) continue;
    lead = mine.score - meanOf(theirs, ({ score }) => score);
    break;
  }
  let outcome = lead;
  const examples = visits.reverse().map(({ surroundings, inputs, head, counted, value }) => {
    const target = (outcome - counted) / POINTS_PER_UNIT;
    outcome = LAMBDA * outcome + (1 - LAMBDA) * value;
    return { surroundings, inputs, head, target };
  });
  return { examples, lead };
}
