import { advance, refuse, startMatch, tell } from "@matchtable/rules";
import { expect, test } from "vitest";
import { playOut } from "../src/index.ts";

/** Someone else's game, with no `check`, no `transition` and no catalogue: whoever takes the last stone wins. */
const stones = {
  id: "stones",
  revision: 1,
  setup: () => ({ state: { left: 5, turn: 0 }, events: [tell({ type: "dealt" })] }),
  play: ({ left, turn }, _seat, { count }) =>
    count > 2
      ? refuse("too-many", "Take one or two.")
      : { state: { left: left - count, turn: turn + 1 }, events: [tell({ type: "took", count })] },
  status: ({ left, turn }) =>
    left > 0
      ? { over: false, turn, awaiting: [turn % 2] }
      : { over: true, turn, scores: [0, 0], winners: [(turn - 1) % 2] },
  board: (state) => state,
  secret: () => ({}),
};

const terms = { options: {}, seats: 2, people: [] };
const key = new Uint8Array(32);

test("a game from outside the project is refused and played out in its own words", () => {
  const greedy = { at: 0, seat: 0, move: { type: "take", count: 3 } };
  expect(advance(startMatch(stones, terms, key, 0), greedy)).toEqual({
    error: { code: "too-many", message: "Take one or two." },
  });
  const bot = { choose: ({ board }) => ({ type: "take", count: Math.min(2, board.left) }) };
  const played = [...playOut(stones, terms, key, [bot, bot])];
  expect(played.map(({ match }) => match.state.left)).toEqual([5, 3, 1, 0]);
});
