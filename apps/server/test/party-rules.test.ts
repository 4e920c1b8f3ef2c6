import { tableSizes } from "@matchtable/protocol/party";
import { GAME_IDS, seededRandom } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { expect, test } from "vitest";
import { seatByStanding, seatMixed } from "../src/party/seating.ts";
import { roundPoints, standingsOf } from "../src/party/standings.ts";

const crowd = (size: number) => Array.from({ length: size }, (_, index) => `p${index}`);

test.each(GAME_IDS)("%s seats any crowd evenly, with nobody alone and no table too large", (id) => {
  const { seats } = games[id];
  for (let tableSize = 2; tableSize <= seats.max; tableSize++) {
    for (let people = 2; people <= 100; people++) {
      const sizes = tableSizes(people, tableSize, seats);
      expect(sizes.reduce((sum, size) => sum + size)).toBe(people);
      expect(sizes[0] - sizes.at(-1)).toBeLessThanOrEqual(1);
      expect(sizes.at(-1)).toBeGreaterThanOrEqual(2);
      expect(sizes[0]).toBeLessThanOrEqual(Math.max(3, tableSize));
    }
  }
});

/** How often each pair has met after some rounds. */
function meetings(people: number, tableSize: number, rounds: number) {
  const random = seededRandom(`${people} ${rounds}`);
  const earlier: string[][] = [];
  for (let round = 0; round < rounds; round++) {
    const tables = seatMixed(
      crowd(people),
      tableSizes(people, tableSize, { min: 2, max: 8 }),
      earlier,
      random,
    );
    expect(tables.flat().sort()).toEqual(crowd(people).sort());
    earlier.push(...tables);
  }
  const pairs = earlier.flatMap((table) =>
    table.flatMap((a) => table.flatMap((b) => (a < b ? [a + b] : []))),
  );
  return [...Map.groupBy(pairs, (pair) => pair).values()].map(({ length }) => length);
}

test.each([
  [4, 2, 3],
  [9, 3, 4],
  [16, 4, 3],
  [28, 4, 5],
  [300, 4, 10],
])("%i people at tables of %i meet nobody twice in %i rounds", (people, size, rounds) => {
  expect(Math.max(...meetings(people, size, rounds))).toBe(1);
});

test("with more rounds than fresh pairings, repeats are spread evenly", () => {
  expect(meetings(4, 2, 9)).toEqual([3, 3, 3, 3, 3, 3]);
});

test("seating by standing puts the leaders together", () => {
  const points = new Map(crowd(7).map((id, index) => [id, index]));
  const tables = seatByStanding(crowd(7), [4, 3], points, seededRandom("standing"));
  expect(tables.map((table) => table.sort().join(" "))).toEqual(["p3 p4 p5 p6", "p0 p1 p2"]);
});

const TABLES = [
  { code: "A", people: ["a", "b", "c"] },
  { code: "B", people: ["d", "e", null] },
];
const outcome = (scores: number[], unplayed: number[] = []) => ({ replay: "", scores, unplayed });

test.each([
  ["table", { a: 100, b: 25, c: 25, d: 0, e: 100 }],
  ["seat", { a: 100, b: 0, c: 50, d: 0, e: 100 }],
  ["everyone", { a: 80, b: 40, c: 40, d: 0, e: 100 }],
])("points are the share of rivals outscored, by %s", (rivals, expected) => {
  const points = roundPoints(TABLES, [outcome([9, 5, 5]), outcome([1, 20, 5], [2])], rivals);
  expect(Object.fromEntries(points)).toEqual(expected);
});

test("whoever gave up gets nothing and is behind the others, and a lost table scores nobody", () => {
  const points = roundPoints(TABLES, [outcome([9, 9, 1], [0, 1]), null], "table");
  expect(Object.fromEntries(points)).toEqual({ a: 0, b: 0, c: 100 });
});

test("equal points share a rank, leavers keep theirs, and the removed are not listed", () => {
  const attendance = { a: "in", b: "out", c: "removed", d: "in", e: "out" };
  const people = Object.entries(attendance).map(([id, attendance]) => ({ id, name: id, attendance }));
  const rounds = [
    { a: 100 / 3, b: 50, c: 100 },
    { a: 200 / 3, b: 50 },
  ].map((points) => ({ points: new Map(Object.entries(points)) }));
  expect(standingsOf(people, rounds).map(({ id, points, rank }) => [id, points, rank])).toEqual([
    ["a", 100, 1],
    ["b", 100, 1],
    ["d", 0, 3],
  ]);
});
