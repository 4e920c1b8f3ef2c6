import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commitmentTo, KeyedRandom, matchKey, shuffled, startMatch } from "../src/index.ts";
import { matchCollect } from "../src/match-collect/index.ts";

test("the rules give the test vectors in the docs", () => {
  const page = readFileSync(new URL("../../../docs/fairness.md", import.meta.url), "utf8");
  const rows = page.slice(page.indexOf("## Test vectors")).matchAll(/^\| ([^`|]+) \| `([^`]+)` \|$/gm);
  const { Seed, Contribution, ...vectors } = Object.fromEntries(
    [...rows].map(([, what, value]) => [what, value]),
  );
  const key = matchKey(Seed, [Contribution, null]);
  const words = (stream: number) => {
    const random = new KeyedRandom(key, stream);
    return [1, 2, 3].map(() => random.below(2 ** 32)).join(" ");
  };
  const terms = { options: matchCollect.options.parse({}), seats: 2, people: [0, 1] };
  const { board, secrets, deck } = startMatch(matchCollect, terms, key, 0).state;
  expect(vectors).toEqual({
    Commitment: commitmentTo(Seed),
    Key: Buffer.from(key).toString("hex"),
    "Stream 0": words(0),
    "Stream 1": words(1),
    "Shuffle of 0 to 9": shuffled([...Array(10).keys()], new KeyedRandom(key, 0)).join(" "),
    "Match & Collect starter": `${board.starter}`,
    "Seat 0's first cards": secrets[0].hand.slice(0, 3).join(" "),
    "Seat 1's first cards": secrets[1].hand.slice(0, 3).join(" "),
    "Pile, then top of the deck": `${board.pile[0]} ${deck[0]}`,
  });
});
