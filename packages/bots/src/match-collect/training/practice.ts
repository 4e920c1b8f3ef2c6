import { pick, type Random } from "@matchtable/rules";
import { type MatchCollect, matchCollect } from "@matchtable/rules/match-collect";
import type { Bot } from "../../bot.ts";
import { playOut } from "../../play-out.ts";
import { bestOf } from "../hard/choice.ts";
import { choicesIn } from "../hard/choices.ts";
import { CardMemory } from "../hard/memory.ts";
import type { Network } from "../hard/network.ts";
import { bankedBy, meanOf, type Position, type Scene, sceneOf } from "../hard/position.ts";
import { encode, type Judge, judgeOf, POINTS_PER_UNIT } from "../hard/value.ts";
import { normalMove } from "../normal.ts";
import { type Example, uniform } from "./learner.ts";

/** The lambda of TD(lambda): how far a target trusts what happened next over the network's own next estimate. */
const LAMBDA = 0.65;
const TABLE_SIZES = [2, 2, 2, 2, 3, 4, 4];

/** A position that the learner passed through. `counted` and `value` are leads over its average opponent. */
interface Visit extends Omit<Example, "target"> {
  readonly counted: number;
  readonly value: number;
}

/** The hard bot with about `noise` points added to each value, so that it also tries what it rates second. */
function explorer(network: Network, noise: number, random: Random, visits: Visit[]): Bot<MatchCollect> {
  const memory = new CardMemory(0);
  const visit = (scene: Scene, judge: Judge, position: Position): void => {
    const { inputs, head, counted } = encode(scene, position);
    const theirs = meanOf(scene.opponents, bankedBy);
    const { surroundings } = scene;
    visits.push({ surroundings, inputs, head, counted: counted - theirs, value: judge(position) - theirs });
  };
  return {
    see: (_, events) => memory.hear(events),
    choose(view) {
      const scene = sceneOf(view, memory);
      const judge = judgeOf(scene, network);
      const { phase, laid } = view.board;
      if (phase !== "draw" && phase !== "guide" && laid.length === 0) visit(scene, judge, scene.now);
      const spread = noise * (random.below(8) === 0 ? 5 : 1);
      // Most of the noise is shared by a type of move, or the many discards would crowd out the one ask.
      const whims = new Map<string, number>();
      const { move, after } = bestOf(
        choicesIn(scene, judge, memory).map((choice) => {
          const whim = whims.get(choice.move.type) ?? uniform(random);
          whims.set(choice.move.type, whim);
          return { ...choice, value: choice.value + spread * (whim + uniform(random) / 3) };
        }),
      );
      const goesOut = after?.stage === "wait" && after.hand.length === 0;
      if (after && after.stage !== "discard" && !goesOut) visit(scene, judge, after);
      return move;
    },
  };
}

/** Plays one round against normal bots, and says what each position in it turned out to be worth. */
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
