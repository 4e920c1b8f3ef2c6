import { answer, ended, lettered, PASS, Position } from "@matchtable/testing/positions/match-mastery";
import { describe, expect, test } from "vitest";
import { readRecord, verifyRecord } from "../../src/replay.ts";
import { recordText } from "../records.ts";

function quiz(meanings, terms = { people: [0, 1, 2] }) {
  const pairs = lettered(10).map(({ name }, at) => ({ name, meaning: meanings[at % meanings.length] }));
  const table = ended([3, 3, 0], { ...terms, pairs });
  for (const seat of table.status.awaiting) table.play({ type: "ready" }, seat);
  return table;
}

const stageAfter = (table, typed) => table.play(answer(typed), 0).play(PASS, 1).board.quiz.stage;
const asked = ({ state, board }) => state.pairs.find(({ name }) => name === board.quiz.name).meaning;

describe("a typed answer", () => {
  test.each([
    ["Paris", "paris"],
    ["to go", "TO  GO"],
    ["God is my judge", "god is my judge."],
    ["deer, stag", "deer,stag"],
    ["l’été", "L'e\u0301te\u0301"],
    ["−5", "-5"],
    ["12", "１２"],
    ["光。", "光"],
    ["שלום\u200f", "שלום"],
    ["日本[にほん]", "日本"],
    ["5 Metres", "5 metres"],
    ["ΟΔΟΣ", "οδος"],
  ])("for %s, %s is right at once", (meaning, typed) => {
    const table = quiz([meaning]);
    expect([stageAfter(table, typed), table.board.quiz.contestants[0].points]).toEqual(["verdict", 1]);
  });

  test.each([
    ["-5", "5"],
    ["1/2", "12"],
    ["1.5", "15"],
    ["1,5", "1, 5"],
    ["1 1/2", "11/2"],
    ["3:1", "31"],
    ["10⁻³", "10-3"],
    ["x²", "x2"],
    ["½", "12"],
    ["50%", "50"],
    ["C#", "C"],
    ["(a+b)c", "a+bc"],
    ["f'", "f"],
    ["n!", "n"],
    ["5.", "5"],
    ["Co", "CO"],
    ["CoO", "COO"],
    ["5 mW", "5 MW"],
    ["año", "ano"],
    ["Maße", "masse"],
    ["apart", "a part"],
    ["we're", "were"],
    ["re-sign", "resign"],
    ["мой", "мои"],
    ["می\u200cروم", "میروم"],
  ])("for %s, %s goes to the quiz master", (meaning, typed) => {
    expect(stageAfter(quiz([meaning]), typed)).toBe("judging");
  });

  test("case counts where it tells two of the match's meanings apart", () => {
    const [exact, other] = [quiz(["Polish", "polish"]), quiz(["Polish", "polish"])];
    expect(stageAfter(exact, asked(exact))).toBe("verdict");
    other.play(answer(asked(other) === "polish" ? "Polish" : "polish"), 0).play(answer(asked(other)), 1);
    expect(other.play({ type: "judge", right: false }, 2).board.quiz.contestants).toMatchObject([
      { right: false },
      { right: true },
    ]);
  });

  test("5 and -5 get a judgement each", () => {
    const table = quiz(["minus five"]).play(answer("5"), 0).play(answer("-5"), 1);
    expect(table.play({ type: "judge", right: false }, 2).view(2).secret.answer).toBe("-5");
  });

  test("5 and -5 can both be among the choices, and only one is right", () => {
    const table = quiz(["5", "-5"], {});
    expect(table.board.quiz.choices.toSorted()).toEqual(["-5", "5"]);
    table.play(answer("5"), 0).play(answer("-5"), 1);
    expect(table.board.quiz.contestants.filter(({ right }) => right)).toMatchObject([
      { answer: asked(table) },
    ]);
  });
});

describe("cards that look the same", () => {
  const different = (meanings, revision) => {
    const pairs = lettered(10).map(({ name }, at) => ({ name, meaning: meanings[at % 2] }));
    return new Set(new Position({ pairs, revision }).state.decks.meaning).size;
  };

  test.each([
    ["שלום", "שלום\u200f"],
    ["sun", "s\u200du\u200bn\u2060\ufe0f"],
    ["a b", "a\u00a0 b"],
    ["é", "e\u034f\u0301"],
    ["می\u200cروم", "می\u200c\u200cروم\u200c"],
    ["ورم", "ور\u200cم"],
    ["😀", "😀\ufe0f"],
  ])("%j and %j are one card, but were two in revision 1", (...meanings) => {
    expect([different(meanings), different(meanings, 1)]).toEqual([1, 2]);
  });

  test.each([
    ["می\u200cروم", "میروم"],
    ["👩\u200d🔧", "👩🔧"],
    ["क्\u200dष", "क्ष"],
    ["❤\ufe0f", "❤"],
    ["🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}", "🏴"],
    ["葛\u{e0100}", "葛"],
    ["a", "а"],
  ])("%j and %j are two", (...meanings) => {
    expect(different(meanings)).toBe(2);
  });

  test("the quiz never offers both", () => {
    expect(quiz(["שלום", "שלום\u200f", "בית"], {}).board.quiz.choices).toHaveLength(2);
  });
});

test("a match that revision 1 decided by taking 5 for -5 verifies under revision 1 alone", () => {
  const record = readRecord(recordText("match-mastery-revision-1-typed-quiz.json"));
  expect(verifyRecord(record)).toBeUndefined();
  expect(verifyRecord({ ...record, revision: 2 })).toHaveProperty("error");
});
