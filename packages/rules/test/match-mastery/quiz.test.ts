import { answer, ended, lettered, match, PASS, position } from "@matchtable/testing/positions/match-mastery";
import { describe, expect, test } from "vitest";
import { matchMastery } from "../../src/match-mastery/index.ts";

const WITH_MASTER = { people: [0, 1, 2] };

function ready(table) {
  for (const seat of table.status.awaiting) table.play({ type: "ready" }, seat);
  return table;
}

const quiz = (scores, terms) => ready(ended(scores, terms));
const truth = (table) => table.board.quiz.name.toLowerCase();
const points = (table) => table.board.quiz.contestants.map((one) => one.points);
const allNamed = (name, meaning) => Array.from({ length: 10 }, () => ({ name, meaning }));

/** Each argument is one question: the seats that get it right. The others pick a wrong choice. */
function ask(table, ...questions) {
  for (const right of questions) {
    const wrong = table.board.quiz.choices.find((choice) => choice !== truth(table));
    for (const seat of table.status.awaiting)
      table.play(answer(right.includes(seat) ? truth(table) : wrong), seat);
    ready(table);
  }
  return table;
}

describe("a tie", () => {
  test("the leaders go to a quiz once the whole table is ready", () => {
    const table = ended([4, 1, 4, 4]);
    expect(table.heard().at(-1)).toEqual({ type: "tied", seats: [0, 2, 3] });
    expect(table.status).toMatchObject({ over: false, pause: true, awaiting: [0, 1, 2, 3] });
    expect(table.refusal(answer("a"))).toBe("wrong-stage");
    expect(ready(table).status.awaiting).toEqual([0, 2, 3]);
    expect(table.refusal(answer(truth(table)), 1)).toBe("not-your-turn");
    expect(table.refusal({ type: "endTurn" })).toBe("in-quiz");
  });

  test("a tie for second place needs none", () => {
    expect(ended([1, 5, 1]).status).toMatchObject({ over: true, winners: [1] });
  });

  test("the quiz master is any person who is not tied, and never a bot", () => {
    const masters = Array.from({ length: 20 }, (_, key) =>
      ended([4, 4, 0, 0, 0], { people: [0, 2, 4], key }),
    );
    expect(new Set(masters.map(({ board }) => board.quiz.master))).toEqual(new Set([2, 4]));
    expect(ended([4, 4, 0], { people: [0, 1] }).board.quiz).not.toHaveProperty("master");
  });

  test("the cards, the history and the rewind are closed until the quiz is over", () => {
    const table = position({ hands: ["A", ""], middle: "Bab", scores: [0, 1] });
    const before = table.state;
    const [matched, tied] = table.play(match("A", "a")).heard();
    expect(table.board).toMatchObject({ middle: { name: [], meaning: [] }, collected: [], review: [] });
    expect([matched, tied].map((event) => matchMastery.recall(table.board, event))).toEqual([
      undefined,
      tied,
    ]);
    expect(matchMastery.lookBack(before, before)).toBe("board");
    expect(matchMastery.lookBack(table.state, before)).toBe("nothing");

    ask(ready(table), [0], [], [], [], []);
    expect(table.board).toMatchObject({ middle: { name: ["B"] }, collected: [{ name: "A" }] });
    expect(table.board.review).toHaveLength(26);
    expect(matchMastery.recall(table.board, matched)).toBe(matched);
  });
});

describe("the five questions", () => {
  test("all five are asked, each about a new name, and the most right answers win", () => {
    const table = quiz([3, 3]);
    const names = [[1], [1], [1], [0], [0, 1]].map((right) => {
      const { name } = table.board.quiz;
      ask(table, right);
      return name;
    });
    expect(new Set(names).size).toBe(5);
    expect(points(table)).toEqual([2, 4]);
    expect(table.status).toMatchObject({ over: true, scores: [3, 3], winners: [1] });
  });

  test("an answer is final, and secret until all are in", () => {
    const [right, wrong] = [quiz([3, 3]), quiz([3, 3])];
    const { turn } = right.status;
    right.play(answer(truth(right)), 0);
    wrong.play(answer(wrong.board.quiz.choices.find((choice) => choice !== truth(wrong))), 0);
    expect([right.view(1), right.heard(1)]).toEqual([wrong.view(1), wrong.heard(1)]);
    expect(right.view(0).secret.answer).toBe(truth(right));
    expect(right.refusal(PASS, 0)).toBe("not-your-turn");
    expect(right.status.turn).toBe(turn);
    expect(right.play(PASS, 1).board.quiz).toMatchObject({
      stage: "verdict",
      meanings: [truth(right)],
      contestants: [{ right: true, answer: truth(right) }, { right: false }],
    });
  });

  test("a minute's silence is a wrong answer, which the review remembers", () => {
    const table = quiz([3, 3]);
    const { name } = table.board.quiz;
    table.play(answer(truth(table)), 1).timeOut();
    expect([table.now, points(table)]).toEqual([60_000, [0, 1]]);
    ask(table.timeOut(), [0, 1], [0, 1], [0, 1], [0, 1]);
    expect(table.view(0).secret.mistaken.map((index) => table.board.review[index].name)).toEqual([name]);
    expect(table.view(1).secret.mistaken).toEqual([]);
  });
});

describe("multiple choice", () => {
  test("there are four meanings, the right one anywhere among them, and nothing else is taken", () => {
    const tables = Array.from({ length: 30 }, (_, key) => quiz([3, 3], { key }));
    for (const { board } of tables) expect(new Set(board.quiz.choices).size).toBe(4);
    const places = tables.map((table) => table.board.quiz.choices.indexOf(truth(table)));
    expect(new Set(places)).toEqual(new Set([0, 1, 2, 3]));
    expect(tables[0].refusal(answer("something else"))).toBe("not-a-choice");
  });

  test("meanings given away by earlier questions are not offered while others remain", () => {
    const table = quiz([3, 3], { pairs: lettered(10) });
    const shown = [];
    for (let question = 0; question < 7; question++) {
      expect(table.board.quiz.choices.filter((choice) => shown.includes(choice))).toEqual([]);
      shown.push(truth(table));
      ask(table, []);
    }
  });

  test.each([
    [["der", "die", "das"], 3],
    [["odd", "Odd!", "even"], 2],
    [["same"], 1],
  ])("a pack whose only meanings are %j offers %i", (meanings, count) => {
    const pairs = lettered(12).map(({ name }, index) => ({
      name,
      meaning: meanings[index % meanings.length],
    }));
    expect(quiz([3, 3], { pairs }).board.quiz.choices).toHaveLength(count);
  });

  test("a name with two meanings is offered only one of them", () => {
    const pairs = lettered(10).flatMap((pair) => [pair, { ...pair, meaning: `${pair.meaning}2` }]);
    for (let key = 0; key < 20; key++) {
      const table = quiz([3, 3], { pairs, key });
      expect(table.board.quiz.choices.filter((choice) => choice.startsWith(truth(table)))).toHaveLength(1);
    }
  });
});

describe("a quiz master", () => {
  test.each([
    ["Crème brûlée, well-done!", "creme BRULEE well done", true],
    ["Straße", "strasse", true],
    ["שָׁלוֹם", "שלום", true],
    ["光。", "光", true],
    ["gift of God", "God's gift", false],
    ["かぎ", "かき", false],
    ["काम", "कम", false],
    ["?", "!", false],
    ["-5", "5", true],
  ])("in revision 1, for the meaning %s, is %s accepted unasked: %s", (meaning, typed, accepted) => {
    const table = quiz([3, 3, 0], { ...WITH_MASTER, revision: 1, pairs: allNamed("A", meaning) });
    expect(table.board.quiz.choices).toEqual([]);
    table.play(answer(typed), 0).play(PASS, 1);
    expect([table.board.quiz.stage, points(table)[0]]).toEqual(accepted ? ["verdict", 1] : ["judging", 0]);
  });

  test("judges each different answer once, and alone sees the meaning meanwhile", () => {
    const table = quiz([3, 3, 0, 3], WITH_MASTER);
    expect(table.view(2).secret.expected).toEqual([]);
    table.play(answer("near enough"), 0).play(answer("far off"), 1).play(answer("Near enough!"), 3);
    expect(table.view(2).secret).toMatchObject({ answer: "near enough", expected: [truth(table)] });
    expect(table.view(1).secret).toMatchObject({ answer: "far off", expected: [] });
    expect(table.board.quiz.meanings).toEqual([]);
    expect(table.refusal({ type: "judge", right: true }, 0)).toBe("not-your-turn");

    table.play({ type: "judge", right: true }, 2);
    expect([table.view(2).secret.answer, points(table)]).toEqual(["far off", [0, 0, 0]]);
    expect(points(table.play({ type: "judge", right: false }, 2))).toEqual([1, 0, 1]);
  });

  test.each([
    ["is silent for a minute", (table) => table.timeOut()],
    ["passes", (table) => table.play(PASS, 2)],
  ])("who %s gives way to a fresh question with choices", (_, fail) => {
    const table = quiz([3, 3, 0], WITH_MASTER);
    const { name } = table.board.quiz;
    table.play(answer(truth(table)), 0).play(answer("perhaps"), 1);
    expect(table.board.quiz.due).toBe(60_000);
    const fresh = fail(table).board.quiz;
    expect(fresh).toMatchObject({ stage: "answering", number: 1, waiting: [0, 1] });
    expect([fresh.name === name, fresh.master, fresh.choices.length]).toEqual([false, undefined, 4]);
    expect(points(table)).toEqual([0, 0]);
  });
});

describe("the knockout", () => {
  test("only those level after five go on, and a wrong answer is fatal when another is right", () => {
    const table = ask(quiz([3, 3, 3, 3]), [0, 1, 2], [], [], [], []);
    expect(table.status.awaiting).toEqual([0, 1, 2]);
    expect(ask(table, [], [0, 1, 2]).status.awaiting).toEqual([0, 1, 2]);
    expect(ask(table, [1, 2]).status.awaiting).toEqual([1, 2]);
    expect(ask(table, [2]).status).toMatchObject({ over: true, winners: [2] });
  });

  test("after ten of its questions the win is shared", () => {
    const table = ask(quiz([3, 3, 3]), ...Array(14).fill([0, 2]));
    expect(table.status.over).toBe(false);
    expect(ask(table, []).status).toMatchObject({ over: true, winners: [0, 2] });
  });

  test("it is also shared when the names run out", () => {
    const table = ask(quiz([3, 3], { pairs: lettered(10) }), ...Array(10).fill([0, 1]));
    expect(table.status).toMatchObject({ over: true, winners: [0, 1] });
  });

  test("with fewer than five names, the best so far wins", () => {
    const table = quiz([3, 3], { pairs: allNamed("A", "a") })
      .play(PASS, 0)
      .play(answer("a"), 1);
    expect(ready(table).status).toMatchObject({ over: true, winners: [1] });
  });
});
