import { PLACES } from "@matchtable/rules/deck";
import { drawable, type Player, type PlayerView, playerAt, tally } from "@matchtable/rules/match-collect";
import type { CardMemory } from "./card-memory.ts";
import { at, colourOf, familyOf, numberOf, symbolOf } from "./card-numbers.ts";
import { featuresOf, type HandFeatures } from "./hand-features.ts";
import { type Odds, oddsFor } from "./odds.ts";
import { type Tableau, tableauOf } from "./tableau.ts";

/** What comes next. From `ask` on, cards not yet seen are about to arrive. */
export const STAGES = ["wait", "meld", "discard", "ask", "gate", "guide", "messenger", "trade"] as const;

export type Stage = (typeof STAGES)[number];

/** The bot's own side of the table, as it is or as a move would leave it. */
export interface Prospect {
  readonly stage: Stage;
  readonly hand: readonly number[];
  readonly tableau: Tableau;
  /** Points in melds and played Wonders. */
  readonly banked: number;
  readonly sheltered: boolean;
  readonly mayAsk: boolean;
  /** Before cards arrive: how many are expected, and the points that they should bring. */
  readonly cards: number;
  readonly gain: number;
  /** At `wait`: the card left on the pile. */
  readonly thrown: number;
}

/** All that stays the same across the candidates of one move. */
export interface Situation {
  readonly view: PlayerView;
  readonly odds: Odds;
  readonly now: Prospect;
  readonly opponents: readonly Player[];
  /** The network's inputs for the rest of the table. */
  readonly surroundings: readonly number[];
  /** Its inputs for what a discard would offer the next player. */
  danger(card: number): readonly number[];
}

export const NO_DANGER = [0, 0, 0, 0, 0, 0, 0];

export function bankedBy(player: Player): number {
  return tally(player, []).score;
}

export function meanOf<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + measure(item), 0) / items.length;
}

export function situationOf(view: PlayerView, memory: CardMemory): Situation {
  const { board, seat, secret } = view;
  const odds = oddsFor(view, memory);
  const me = playerAt(board, seat);
  const rivals = board.players.slice(1).map((_, step) => {
    const other = (seat + 1 + step) % board.players.length;
    const player = playerAt(board, other);
    const [known, tableau] = [odds.known[other] ?? [], tableauOf(player.melds)];
    return { player, known, tableau, features: { ...featuresOf(known, tableau, odds) } };
  });
  const opponents = rivals.map(({ player }) => player);
  const next = rivals[0] as (typeof rivals)[number];
  const nearest = rivals.reduce((a, b) => (b.player.handSize < a.player.handSize ? b : a));
  const fewest = nearest.player.handSize;
  const unseen = odds.families.reduce((sum, outs) => sum + outs, 0);
  const mean = (measure: (features: HandFeatures) => number): number =>
    meanOf(rivals, ({ features }) => measure(features));

  const surroundings = [
    (opponents.length - 1) / 2,
    Number(board.quickRounds),
    1 / (1 + drawable(board)),
    Math.min(board.pile.length, 15) / 10,
    unseen / 60,
    odds.families.slice(PLACES.length).reduce((sum, outs) => sum + outs, 0) / 16,
    ...[1, 2, 3, 5].map((size) => Number(fewest <= size)),
    fewest / 8,
    next.player.handSize / 8,
    meanOf(opponents, ({ handSize }) => handSize) / 8,
    meanOf(opponents, ({ handSize, sheltered }) => (sheltered ? 0 : handSize)) / 8,
    meanOf(opponents, ({ asked }) => Number(!asked)),
    meanOf(opponents, ({ wonders }) => wonders.length) / 3,
    // A hand that has not had a turn still holds its melds and Wonders.
    meanOf(opponents, (player) => Number(bankedBy(player) === 0)),
    meanOf(opponents, ({ melds }) => melds.length) / 3,
    (nearest.features.growthOuts + nearest.features.fourthOuts) / 10 / Math.max(1, fewest),
    mean(({ growthOuts }) => growthOuts) / 10,
    mean(({ rainbowOuts, fourthOuts }) => rainbowOuts + fourthOuts / 2) / 2,
    mean(({ ready }) => ready) / 50,
  ];

  const dangers = new Map<number, readonly number[]>();
  const danger = (card: number): readonly number[] => {
    let inputs = dangers.get(card);
    if (!inputs) {
      const gain = featuresOf([...next.known, card], next.tableau, odds).ready - next.features.ready;
      const isReal = symbolOf(card) >= 0;
      const unknown = (next.player.handSize - next.known.length) / Math.max(1, unseen);
      inputs = [
        gain / 30,
        Number(gain > 0),
        gain > 0 ? 2 / (1 + next.player.handSize) : 0,
        Number(!isReal),
        at(odds.askable, familyOf(card)) ** 2 / opponents.length,
        isReal ? (at(odds.symbols, symbolOf(card)) * unknown) ** 2 : 0,
        isReal ? (at(odds.colours, colourOf(card)) * unknown) / 2 : 0,
      ];
      dangers.set(card, inputs);
    }
    return inputs;
  };

  const now: Prospect = {
    stage: board.phase === "discard" || board.phase === "guide" ? "discard" : "meld",
    hand: secret.hand.map(numberOf),
    tableau: tableauOf(me.melds),
    banked: bankedBy(me),
    sheltered: me.sheltered,
    mayAsk: !me.asked,
    cards: 0,
    gain: 0,
    thrown: -1,
  };
  return { view, odds, now, opponents, surroundings, danger };
}
