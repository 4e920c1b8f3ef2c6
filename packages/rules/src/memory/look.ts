import type { Env } from "../game.ts";
import { pick, type Random, shuffled } from "../random.ts";
import { type Change, cardAt, showing, withPlayer } from "./change.ts";
import { isMatch } from "./matching.ts";
import type { Mode, Slot, State } from "./types.ts";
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

function show(state: State, type: "hint" | "peek", slots: Slot[], pairs: Mode[], now: number): Change {
  const look = { slots, cards: slots.map((slot) => cardAt(state, slot)), pairs };
  return { state: showing({ ...state, look }, type, now), events: [{ type, seat: state.board.active }] };
}

export function hint(state: State, { now, random }: Env): Change {
  const { active } = state.board;
  const spent = withPlayer(state, active, { hints: playerAt(state.board, active).hints - 1 });
  const pairs = hintedPairs(state, random);
  const slots = pairs.flatMap((pair) => pair.slots);
  const modes = pairs.map((pair) => pair.mode);
  return show(spent, "hint", slots, modes, now);
}

export function peek(state: State, now: number): Change {
  const { active } = state.board;
  const spent = withPlayer(state, active, { peeks: playerAt(state.board, active).peeks - 1 });
  return show(spent, "peek", occupiedSlots(state.board), [], now);
}
