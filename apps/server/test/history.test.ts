import { HISTORY_LENGTH } from "@matchtable/protocol";
import { tell } from "@matchtable/rules";
import { expect, test } from "vitest";
import { History } from "../src/table/views/history.ts";

test("at every length, a history gives each viewer the latest events as they heard them", () => {
  const history = new History();
  const heard = { public: [], private: [] };
  for (let step = 0; step < 150; step++) {
    const events = Array.from({ length: 1 + (step % 4) }, (_, part) => {
      const event = { type: "said", text: `"語", ${step}.${part}` };
      heard.public.push(event);
      heard.private.push({ ...event, card: step });
      return tell(event, { 1: { ...event, card: step } });
    });
    const play = { match: { game: {}, events }, board: {} };
    history.note(play);
    expect(history.recalledBy(undefined, play)).toEqual(heard.public.slice(-HISTORY_LENGTH));
    expect(history.recalledBy(1, play)).toEqual(heard.private.slice(-HISTORY_LENGTH));
  }
  history.clear();
  for (const seat of [1, undefined])
    expect(history.recalledBy(seat, { match: { game: {} }, board: {} })).toEqual([]);
});

test("spectators who find the same board share one history, and a board that is drawn again has its own", () => {
  const history = new History();
  const game = { recall: (board, event) => (board.hidden ? undefined : event) };
  const play = { match: { game, events: [tell({ type: "flipped" })] }, board: {} };
  history.note(play);
  const first = history.recalledBy(undefined, play);
  expect(first).toEqual([{ type: "flipped" }]);
  expect(history.recalledBy(undefined, play)).toBe(first);
  expect(history.recalledBy(undefined, { ...play, board: { hidden: true } })).toEqual([]);
});
