import { WONDERS } from "@matchtable/rules/deck";
import { POINTS } from "@matchtable/rules/match-collect";
import { evaluate, type Network } from "./network.ts";
import { at } from "./numbering.ts";
import { bankedBy, meanOf, NO_DANGER, type Position, type Scene, STAGES } from "./position.ts";
import { read } from "./reading.ts";

/** The network's output is in units of this many points. */
export const POINTS_PER_UNIT = 50;
/** A hidden hand's cost per card, some of them being Wonders. */
const HIDDEN_CARD = -6;
/** What winning the match outright is worth, in points of lead, and how unsure hidden hands leave the margin. */
const MATCH_WORTH = 150;
const MARGIN_DOUBT = 6;
const MESSENGER = WONDERS.indexOf("messenger");

/** A position as the network sees it, and the points that are counted without it. */
export interface Encoded {
  readonly inputs: readonly number[];
  readonly head: number;
  readonly counted: number;
}

export function encode(scene: Scene, position: Position): Encoded {
  const { hand, stage, sheltered, mayAsk } = position;
  const danger = stage === "wait" ? scene.danger(position.thrown) : NO_DANGER;
  const r = read(hand, position.tableau, scene.odds);
  const head = STAGES.indexOf(stage);
  const hasMessenger = at(r.wonders, MESSENGER) > 0;
  const inputs = [
    hand.length / 8,
    sheltered ? 0 : hand.length / 8,
    +(hand.length <= 1),
    +(hand.length === 2),
    +(hand.length === 3),
    +sheltered,
    +mayAsk,
    r.ready / 50,
    +(r.ready > 0),
    (hand.length - r.loose) / 5,
    r.loose / 5,
    +(r.loose === 0),
    +(r.loose === 1),
    +(r.loose === 2),
    +(r.loose === 3),
    r.loose > 0 ? r.growthOuts / 10 / r.loose : 0,
    r.loose === 2 ? r.symbolPairOuts / 5 : 0,
    r.fourthOuts,
    hasMessenger ? r.fourthAskable * 2 : 0,
    r.rainbowOuts / 2,
    r.wildRainbowOuts / 4,
    r.farRainbows / 4,
    r.growthOuts / 10,
    r.threeColours,
    r.wildsUsed,
    r.symbolPairs / 2,
    r.symbolPairOuts / 10,
    r.symbolPairRainbows / 6,
    r.twins,
    r.twinOuts / 4,
    r.singles / 4,
    r.singleOuts / 20,
    r.fourColourOuts / 10,
    r.threeColourOuts / 10,
    Math.max(0, r.longestColour - 2) / 2,
    r.placePairs / 2,
    r.placePairOuts / 2,
    r.busyPairOuts / 2,
    r.placeOuts / 10,
    mayAsk ? r.pairAskable * 2 : 0,
    hasMessenger ? r.pairAskable * 2 : 0,
    hasMessenger ? r.singleAskable : 0,
    r.wonderPairOuts / 2,
    position.cards / 2,
    position.gain / 30,
  ];
  for (let kind = 0; kind < WONDERS.length; kind++) inputs.push(at(r.wonders, kind));
  for (let each = 0; each < STAGES.length; each++) inputs.push(+(each === head));
  for (const input of danger) inputs.push(input);
  return { inputs, head, counted: position.banked + r.ready };
}

/** The points that the bot expects to gain on its average opponent by the end of the round, plus what it has banked. */
export type Judge = (position: Position) => number;

export function judgeOf(scene: Scene, network: Network): Judge {
  const forward = evaluate(network, scene.surroundings);
  return (position) => {
    if (position.stage === "wait" && position.hand.length === 0) return goingOut(scene, position.banked);
    const { inputs, head, counted } = encode(scene, position);
    return counted + POINTS_PER_UNIT * forward(inputs, head);
  };
}

/** Going out needs no estimate, and it may end the match. */
function goingOut({ view, opponents }: Scene, banked: number): number {
  const { board, seat } = view;
  const penalty = ({ sheltered, handSize }: Scene["opponents"][number]): number =>
    sheltered ? 0 : handSize * HIDDEN_CARD;
  const score = banked + POINTS.goingOut;
  const mine = (board.players[seat]?.total ?? 0) + score;
  const theirs = Math.max(...opponents.map((player) => player.total + bankedBy(player) + penalty(player)));
  const stakes = Math.max(mine, theirs) >= board.target ? Math.tanh((mine - theirs) / MARGIN_DOUBT) : 0;
  return score - meanOf(opponents, penalty) + MATCH_WORTH * stakes;
}
