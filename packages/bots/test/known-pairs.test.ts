import { seededRandom } from "@matchtable/rules";
import { expect, test } from "vitest";
import { KnownPairs } from "../src/known-pairs.ts";

const pairs = Array.from({ length: 40 }, (_, n) => ({ name: `name ${n}`, meaning: `meaning ${n}` }));

function knowing(percent: number) {
  return new KnownPairs({ pack: { title: "Numbers", pairs }, random: seededRandom("1") }, percent);
}

test("a bot starts with its share of the pack, and leaves the pack as it was", () => {
  const known = knowing(25);
  known.learn({ name: "other", meaning: "other" });
  const found = pairs.filter(({ name, meaning }) =>
    known.partnersOf({ side: "name", text: name }).includes(meaning),
  );
  expect([found.length, pairs.length]).toEqual([10, 40]);
});

test("a pair that is learnt is found from both sides, even after a look-up that found nothing", () => {
  const known = knowing(0);
  const lookUp = () => [
    known.partnersOf({ side: "name", text: "bank" }),
    known.partnersOf({ side: "meaning", text: "shore" }),
  ];
  expect(lookUp()).toEqual([[], []]);
  known.learn({ name: "bank", meaning: "shore" });
  known.learn({ name: "bank", meaning: "lender" });
  expect(lookUp()).toEqual([["shore", "lender"], ["bank"]]);
});
