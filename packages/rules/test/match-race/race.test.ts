import { advance, heardBy, isRefusal, matchStatus, seatView, startMatch } from "@matchtable/rules";
import { matchRace } from "@matchtable/rules/match-race";
import { numbered } from "@matchtable/testing/positions/match-mastery";
import { describe, expect, test } from "vitest";

/** A race just after its countdown, on a fake clock. */
function race({ seats = 1, pairs = numbered(40), options = {}, key = 1, start = true } = {}) {
  const terms = { options: matchRace.options.parse(options), seats, people: [], pack: { title: "T", pairs } };
  const table = {
    now: 0,
    match: startMatch(matchRace, terms, new Uint8Array(32).fill(key), 0),
    status: () => matchStatus(table.match),
    view: (seat = 0) => seatView(matchRace, table.match.state, seat),
    heard: (seat?: number) => table.match.events.map((told) => heardBy(told, seat)),
    isRight: (name, meaning) => pairs.some((pair) => pair.name === name && pair.meaning === meaning),
    act(action) {
      const next = advance(table.match, { at: table.now, ...action });
      if (isRefusal(next)) return next.error.code;
      table.match = next;
    },
    tick() {
      table.now = matchRace.timer.due(table.match.state);
      table.act({ timer: true });
    },
    /** Tries the first name, and gives it. */
    answer(right: boolean, seat = 0) {
      const { names, meanings } = table.view(seat).secret;
      const [name] = names;
      const meaning = meanings.find((each) => table.isRight(name, each) === right);
      expect(table.act({ seat, move: { type: "pair", name, meaning } })).toBeUndefined();
      return name;
    },
    clear(seat = 0) {
      const names = [];
      while (table.view(seat).secret.names.length > 0) names.push(table.answer(true, seat));
      return names;
    },
  };
  for (let seat = 0; seat < seats; seat++) table.act({ seat, move: { type: "ready" } });
  if (start) table.tick();
  return table;
}

describe("the start", () => {
  test("shows no card until a countdown of three seconds has run, and then allows three minutes", () => {
    const table = race({ start: false });
    expect(table.view()).toMatchObject({
      board: { phase: "countdown", pairs: 20, startsAt: 3000, endsAt: 183_000 },
      secret: { names: [], meanings: [] },
    });
    expect(table.act({ seat: 0, move: { type: "pair", name: "a", meaning: "b" } })).toBe("not-started");
  });

  test("gives everyone the same pairs in an order of their own, all within one turn", () => {
    const table = race({ seats: 3 });
    const { turn } = table.status();
    const [one, other] = [table.clear(0), table.clear(1)];
    expect(one).not.toEqual(other);
    expect(one.toSorted()).toEqual(other.toSorted());
    expect(new Set(one).size).toBe(20);
    expect(table.status()).toMatchObject({ turn, awaiting: [2] });
  });

  test("deals a player the same sets whatever the others do", () => {
    const [quiet, busy] = [race({ seats: 2 }), race({ seats: 2 })];
    busy.clear(1);
    for (const table of [quiet, busy]) for (let count = 0; count < 8; count++) table.answer(true);
    expect(busy.view().secret).toEqual(quiet.view().secret);
  });
});

describe("a set", () => {
  const genders = numbered(12).map(({ name }, index) => ({
    name,
    meaning: ["der", "die", "das"][index % 3],
  }));
  const tangled = numbered(20).map((_, index) => ({ name: `${index % 13}`, meaning: `${index % 7}` }));

  test.each([
    ["ten pairs", numbered(10)],
    ["three meanings", genders],
    ["names and meanings that repeat", tangled],
  ])("from a pack of %s has one meaning for each name and two more, to the last", (_, pairs) => {
    const table = race({ pairs });
    while (!table.status().over) {
      const { names, meanings } = table.view().secret;
      expect(names.length).toBeLessThanOrEqual(4);
      expect(new Set(meanings).size).toBe(names.length + 2);
      for (const name of names) expect(meanings.filter((each) => table.isRight(name, each))).toHaveLength(1);
      table.answer(true);
    }
  });

  test("gets no new card until it is empty, and then has a name's meaning in any place alike", () => {
    const places = [0, 0, 0, 0, 0, 0];
    for (let key = 0; key < 120; key++) {
      const table = race({ key });
      while (!table.status().over) {
        const before = table.view().secret;
        if (before.names.length === 4)
          places[before.meanings.findIndex((each) => table.isRight(before.names[0], each))]++;
        table.answer(true);
        if (before.names.length > 1)
          expect(table.view().secret.meanings.every((each) => before.meanings.includes(each))).toBe(true);
      }
    }
    for (const count of places) expect(Math.abs(count - 100)).toBeLessThan(30);
  });

  test("has no decoy that the player has already paired, while the pack has others", () => {
    const table = race();
    const paired = [];
    while (!table.status().over) {
      expect(table.view().secret.meanings.filter((each) => paired.includes(each))).toEqual([]);
      table.answer(true);
      paired.push(table.heard(0)[0].meaning);
    }
  });
});

describe("a wrong pair", () => {
  test("shows its player the meaning, holds them alone for three seconds, and tells the others of no card", () => {
    const table = race({ seats: 2 });
    const { board } = table.view();
    const name = table.answer(false);
    const { lastName, lastMeaning, names, meanings } = table.view().secret;
    expect([lastName, table.isRight(name, lastMeaning)]).toEqual([name, true]);
    expect(table.heard(0)).toMatchObject([{ type: "missed", name, meaning: lastMeaning }]);
    expect(matchRace.recall(board, table.heard(0)[0])).toBeUndefined();
    expect([table.heard(1), table.heard(), table.view(1).board]).toEqual([
      [{ type: "racing" }],
      [{ type: "racing" }],
      board,
    ]);
    expect(table.act({ seat: 0, move: { type: "pair", name: names[0], meaning: meanings[0] } })).toBe("held");
    table.answer(true, 1);
    table.tick();
    expect([table.now, table.status().awaiting]).toEqual([6000, [0, 1]]);
  });

  test("comes again after a few others, and then scores 1 where the rest score 2", () => {
    const table = race();
    const name = table.answer(false);
    table.tick();
    expect(table.clear().indexOf(name)).toBe(7);
    expect(table.status().scores).toEqual([39]);
  });
});

describe("the end", () => {
  test("goes to the highest score before the first to finish", () => {
    const table = race({ seats: 2 });
    table.answer(false, 0);
    table.tick();
    table.clear(0);
    table.clear(1);
    expect(table.status()).toMatchObject({ scores: [39, 40], winners: [1] });
  });

  test("goes to the earliest of equal scores when time is up, and a late pair scores nothing", () => {
    const table = race({ seats: 3 });
    for (const seat of [2, 1, 1, 2, 0]) table.answer(true, seat);
    table.now = 183_000;
    table.answer(true, 0);
    expect(table.status()).toMatchObject({ over: true, scores: [2, 4, 4], winners: [1] });
  });

  test("never comes by the clock with no time limit", () => {
    expect(matchRace.timer.due(race({ options: { seconds: 0 } }).match.state)).toBeUndefined();
  });
});

test("a pause hides the cards and the correction", () => {
  const table = race();
  table.answer(false);
  const secret = matchRace.secret(matchRace.whilePaused(table.match.state), 0);
  expect(Object.values(secret).flat()).toEqual([]);
});
