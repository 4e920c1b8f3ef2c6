import { expect, test } from "vitest";
import { tellingEnd } from "../src/kit/name-ending.ts";

test.each([
  [
    ["Ada", "Adam", "Bo"],
    ["", "m", ""],
  ],
  [
    ["Alexandria Johnson", "Alexandria Jones"],
    ["Johnson", "Jones"],
  ],
  [
    ["Christopher Robinson", "Christopher Robinsen"],
    ["on", "en"],
  ],
  [
    ["Maximilian", "Maximilian 2", "Maximilian 3"],
    ["n", "2", "3"],
  ],
  [
    ["Renée\u0301a", "Renée\u0300a"],
    ["e\u0301a", "e\u0300a"],
  ],
  [
    ["Team 😀", "Team 😁"],
    ["😀", "😁"],
  ],
  [
    ["Ada", "Ada"],
    ["", ""],
  ],
])("of %j, what stays in sight is %j", (names, ends) => {
  expect(names.map((name) => tellingEnd(name, names))).toEqual(ends);
});
