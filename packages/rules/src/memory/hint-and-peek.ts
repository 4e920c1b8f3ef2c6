import { pick, type Random, shuffled } from "../random.ts";
import { announce, type Draft } from "../transition.ts";
import { cardAt } from "./layout.ts";
import { isMatch } from "./matching.ts";
import { changePlayer, startShowing } from "./turn.ts";
import type { MemoryTypes, Mode, Slot, State } from "./types.ts";
import { occupiedSlots, playerAt } from "./view.ts";

interface Pair {
  readonly mode: Mode;
  readonly slots: readonly Slot[];
}

function pairsIn(state: State, mode: Mode): Pair[] {
  const left = occupiedSlots(state.board);
  return left.flatMap((first, index) =>
    left
      .slice(index + 1)
      .filter((second) => isMatch(cardAt(state, first), cardAt(state, second), mode))
      .map((second) => ({ mode, slots: [first, second] })),
  );
}

/** Chosen at random, because "the first pair" would also tell which cards before it do not match. */
function hintedPairs(state: State, random: Random): Pair[] {
  const colours = shuffled(pairsIn(state, "colour"), random);
  const symbols = pairsIn(state, "symbol");
  for (const colour of colours) {
    const apart = symbols.filter(({ slots }) => !slots.some((slot) => colour.slots.includes(slot)));
    if (apart.length > 0) return [colour, pick(apart, random)];
  }
  const kinds = [colours, symbols].filter((pairs) => pairs.length > 0);
  return (kinds.length > 0 ? kinds : [pairsIn(state, "location")]).map((pairs) => pick(pairs, random));
}

function show(draft: Draft<MemoryTypes>, type: "hint" | "peek", slots: Slot[], pairs: Mode[]): void {
  const { state } = draft;
  const seat = state.board.active;
  const spent = `${type}s` as const;
  changePlayer(draft, seat, { [spent]: playerAt(state.board, seat)[spent] - 1 });
  state.look = { slots, cards: slots.map((slot) => cardAt(state, slot)), pairs };
  startShowing(draft, type);
  announce(draft, { type, seat });
}

export function hint(draft: Draft<MemoryTypes>): void {
  const pairs = hintedPairs(draft.state, draft.random);
  const slots = pairs.flatMap((pair) => pair.slots);
  const modes = pairs.map((pair) => pair.mode);
  show(draft, "hint", slots, modes);
}

export function peek(draft: Draft<MemoryTypes>): void {
  show(draft, "peek", occupiedSlots(draft.state.board), []);
}
