import { expect, test } from "vitest";
import { PASTE_LENGTH, tableIn } from "../src/session/pasted-code.ts";

const INVITATION = "https://cards.test/games/#/t/ZFCJTN";

test.each([
  "zfc jtn",
  "z f c j t n",
  "Code: ZFCJTN",
  "ＺＦＣＪＴＮ",
  "ｚｆｃ　ｊｔん",
  "代码：ＺＦＣＪＴＮ。",
  "the code is zfc-jtn, see you at 8",
  "hmmmmm I think it was ZFCJTN?",
  "コードは\u200eZFCJTNです",
  `${INVITATION}.`,
  `${INVITATION}?utm_source=chat`,
  `${INVITATION}/`,
  `Come and play Memory with me ${INVITATION} (be quick, BBBBBB is full)`,
  `https://chat.test/out?to=${encodeURIComponent(INVITATION)}&from=group`,
])("%s leads to the table", (pasted) => {
  expect(tableIn(pasted)).toMatchObject({ code: "ZFCJTN" });
  expect(tableIn(pasted)?.token).toBeUndefined();
});

test.each([
  ["っｂんｔｋｍ", "BBNTKM"],
  ["っっｋんｔ", "KKKNNT"],
])("%s from a Japanese keyboard is %s", (typed, code) => expect(tableIn(typed)).toEqual({ code }));

test("a private link keeps its token, and a watch link stays one", () => {
  expect(tableIn("Mine: http://10.0.0.2:2567/#/seat/ZFCJTN/a-B_9c.")).toEqual({
    code: "ZFCJTN",
    token: "a-B_9c",
  });
  expect(tableIn("cards.test/#/watch/zfcjtn!")).toEqual({ code: "ZFCJTN", watch: true });
});

test.each(["", "hello there", "ZFCJT", "ZFCJTNB", "ZFCJTN7", "https://cards.test/#/t/ZFCJTNB"])(
  "%j holds no code",
  (pasted) => expect(tableIn(pasted)).toBeUndefined(),
);

test("only the start of a huge paste is read", () => {
  expect(tableIn(`${"a ".repeat(PASTE_LENGTH)}ZFCJTN`)).toBeUndefined();
});
