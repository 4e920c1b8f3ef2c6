import { WONDERS } from "@matchtable/rules/deck";
import { type Move, POINTS } from "@matchtable/rules/match-collect";
import { at } from "./card-numbers.ts";
import { featuresOf } from "./hand-features.ts";
import { evaluate, type Network } from "./network.ts";
import { bankedBy, meanOf, NO_DANGER, type Prospect, type Situation, STAGES } from "./situation.ts";

/** The network's output is in units of this many points. */
export const POINTS_PER_UNIT = 50;
/** A hidden hand's cost per card, some of them being Wonders. */
const HIDDEN_CARD = -6;
/** What winning the match outright is worth, in points of lead, and how unsure hidden hands leave the margin. */
const MATCH_WORTH = 150;
const MARGIN_DOUBT = 6;
const MESSENGER = WONDERS.indexOf("messenger");

/** A prospect as the network sees it, and the points that are counted without it. */
export interface Encoded {
  readonly inputs: readonly number[];
  readonly head: number;
  readonly counted: number;
}

export function encode(situation: Situation, prospect: Prospect): Encoded {
  const { hand, stage, sheltered, mayAsk } = prospect;
  const danger = stage === "wait" ? situation.danger(prospect.thrown) : NO_DANGER;
  const f = featuresOf(hand, prospect.tableau, situation.odds);
  const head = STAGES.indexOf(stage);
  const hasMessenger = at(f.wonders, MESSENGER) > 0;
  const inputs = [
    hand.length / 8,
    sheltered ? 0 : hand.length / 8,
    +(hand.length <= 1),
    +(hand.length === 2),
    +(hand.length === 3),
    +sheltered,
    +mayAsk,
    f.ready / 50,
    +(f.ready > 0),
    (hand.length - f.loose) / 5,
    f.loose / 5,
    +(f.loose === 0),
    +(f.loose === 1),
    +(f.loose === 2),
    +(f.loose === 3),
    f.loose > 0 ? f.growthOuts / 10 / f.loose : 0,
    f.loose === 2 ? f.symbolPairOuts / 5 : 0,
    f.fourthOuts,
    hasMessenger ? f.fourthAskable * 2 : 0,
    f.rainbowOuts / 2,
    f.wildRainbowOuts / 4,
    f.farRainbows / 4,
    f.growthOuts / 10,
    f.threeColours,
    f.wildsUsed,
    f.symbolPairs / 2,
    f.symbolPairOuts / 10,
    f.symbolPairRainbows / 6,
    f.twins,
    f.twinOuts / 4,
    f.singles / 4,
    f.singleOuts / 20,
    f.fourColourOuts / 10,
    f.threeColourOuts / 10,
    Math.max(0, f.longestColour - 2) / 2,
    f.placePairs / 2,
    f.placePairOuts / 2,
    f.busyPairOuts / 2,
    f.placeOuts / 10,
    mayAsk ? f.pairAskable * 2 : 0,
    hasMessenger ? f.pairAskable * 2 : 0,
    hasMessenger ? f.singleAskable : 0,
    f.wonderPairOuts / 2,
    prospect.cards / 2,
    prospect.gain / 30,
  ];
  for (let kind = 0; kind < WONDERS.length; kind++) inputs.push(at(f.wonders, kind));
  for (let each = 0; each < STAGES.length; each++) inputs.push(+(each === head));
  for (const input of danger) inputs.push(input);
  return { inputs, head, counted: prospect.banked + f.ready };
}

/** The points that the bot expects to gain on its average opponent by the end of the round, plus what it has banked. */
export type Judge = (prospect: Prospect) => number;

/** A move that the bot might make. */
export interface Candidate {
  readonly move: Move;
  readonly value: number;
  /** The prospect that was judged, where the move leads straight to it. */
  readonly after?: Prospect;
  /** For a meld: it is the first of several that leave one card to discard. */
  readonly goesOut?: boolean;
}

export function judgeOf(situation: Situation, network: Network): Judge {
  const forward = evaluate(network, situation.surroundings);
  return (prospect) => {
    if (prospect.stage === "wait" && prospect.hand.length === 0) return goingOut(situation, prospect.banked);
    const { inputs, head, counted } = encode(situation, prospect);
    return counted + POINTS_PER_UNIT * forward(inputs, head);
  };
}

/** Going out needs no estimate, and it may end the match. */
function goingOut({ view, opponents }: Situation, banked: number): number {
  const { board, seat } = view;
  const penalty = ({ sheltered, handSize }: Situation["opponents"][number]): number =>
    sheltered ? 0 : handSize * HIDDEN_CARD;
  const score = banked + POINTS.goingOut;
  const mine = (board.players[seat]?.total ?? 0) + score;
  const theirs = Math.max(...opponents.map((player) => player.total + bankedBy(player) + penalty(player)));
  const stakes = Math.max(mine, theirs) >= board.target ? Math.tanh((mine - theirs) / MARGIN_DOUBT) : 0;
  return score - meanOf(opponents, penalty) + MATCH_WORTH * stakes;
}
