import { seededRandom } from "@matchtable/rules";
import { matchMastery } from "@matchtable/rules/match-mastery";
import {
  answer,
  claim,
  ended,
  lay,
  match,
  numbered,
  PASS,
  position,
  shuffle,
} from "@matchtable/testing/positions/match-mastery";
import { describe, expect, test } from "vitest";
import { matchMasteryStrategy } from "../../src/match-mastery/index.ts";
import { playOut } from "../../src/play-out.ts";

const pack = { title: "Numbers", pairs: numbered(60) };

const botOf = (level, seed = "bot", known = undefined) =>
  matchMasteryStrategy.create({ level, seat: 0, random: seededRandom(seed), pack: known });

/** A hard bot that knows no pack, and has watched these pairs being matched. */
function taught(names, table) {
  const bot = botOf("hard");
  bot.see(table.view(0), []);
  const seen = [...names].map((name) => ({ type: "matched", seat: 1, name, meaning: name.toLowerCase() }));
  bot.see(table.view(0), seen);
  return bot;
}

function finalStatus(bots, seed, terms = {}) {
  const key = Uint8Array.from({ length: 32 }, (_, index) => (index === 0 ? seed : 0));
  const options = matchMastery.options.parse({});
  let steps = 0;
  for (const played of playOut(
    matchMastery,
    { options, seats: bots.length, people: [], pack, ...terms },
    key,
    bots,
  )) {
    const status = matchMastery.status(played.match.state);
    if (status.over) return status;
    if (++steps > 2000) throw new Error("The match does not end.");
  }
}

describe("what a bot knows", () => {
  test.each([
    ["easy", 15],
    ["normal", 33],
    ["hard", 54],
  ])("%s answers for %i of 60 names", (level, share) => {
    const bot = botOf(level, "bot", pack);
    const table = ended([3, 3, 0], { people: [2] });
    for (const seat of [0, 1, 2]) table.play({ type: "ready" }, seat);
    const view = table.view(0);
    const replies = pack.pairs.map(({ name }) =>
      bot.choose({ ...view, board: { ...view.board, quiz: { ...view.board.quiz, name } } }),
    );
    expect(replies.filter(({ text }, index) => text === pack.pairs[index].meaning)).toHaveLength(share);
    expect(replies.filter(({ type }) => type === "pass")).toHaveLength(60 - share);
  });

  test("it learns from a match that it sees", () => {
    const table = position({ hands: ["AB", "E"], middle: "mnopaqrstuvwxyz" });
    expect(taught("", table).choose(table.view(0))).not.toEqual(match("A", "a"));
    expect(taught("A", table).choose(table.view(0))).toEqual(match("A", "a"));
  });

  test("made in mid-match, it reads the pairs already collected", () => {
    const table = position({ hands: ["AAB", "E"], middle: "mnopaaqrstuvwxyz" }).play(match("A", "a"));
    const bot = botOf("hard");
    bot.see(table.view(0), []);
    expect(bot.choose(table.view(0))).toEqual(match("A", "a"));
  });

  test("it guesses at times, but never repeats a try that it saw fail", () => {
    const table = position({ hands: ["A", "E"], middle: "b" });
    const bot = taught("", table);
    const types = () => new Set(Array.from({ length: 40 }, () => bot.choose(table.view(0)).type));
    expect(types()).toEqual(new Set(["lay", "match"]));
    bot.see(table.view(0), [{ type: "missed", seat: 1, name: "A", meaning: "b" }]);
    expect(types()).toEqual(new Set(["lay"]));
  });
});

describe("how a hard bot plays", () => {
  test.each([
    ["claims before it matches", { hands: ["A", "E"], middle: "Bab" }, claim("B", "b")],
    ["shuffles a duplicate back", { hands: ["AA", "E"], decks: "X" }, shuffle("A")],
    ["keeps the cards that it knows", { hands: ["ABZab", "E"] }, lay("Z")],
  ])("it %s", (_, layout, move) => {
    const table = position(layout);
    expect(taught("AB", table).choose(table.view(0))).toEqual(move);
  });

  test("in a quiz master's seat it passes rather than judge", () => {
    const table = ended([0, 3, 3], { people: [0] });
    for (const seat of [0, 1, 2]) table.play({ type: "ready" }, seat);
    table.play(answer("perhaps"), 1).play(PASS, 2);
    expect(table.status.awaiting).toEqual([0]);
    expect(taught("AB", table).choose(table.view(0))).toEqual(PASS);
  });
});

describe("whole matches", () => {
  test.each([
    ["hard", "easy", 0.8],
    ["hard", "normal", 0.6],
    ["normal", "easy", 0.6],
  ])("%s beats %s in at least %d of them", (strong, weak, share) => {
    const matches = 60;
    let wins = 0;
    for (let seed = 0; seed < matches; seed++) {
      const { winners } = finalStatus([botOf(strong, `a${seed}`, pack), botOf(weak, `b${seed}`, pack)], seed);
      if (winners.length === 1 && winners[0] === 0) wins++;
    }
    expect(wins / matches).toBeGreaterThanOrEqual(share);
  });

  test.each([2, 5, 8])("%i players who only let the clock run out reach a shared win", (seats) => {
    const idle = Array(seats).fill({ choose: matchMastery.fallback });
    expect(finalStatus(idle, seats)).toMatchObject({
      scores: Array(seats).fill(0),
      winners: [...idle.keys()],
    });
  });

  test.each([
    ["one pair ten times", () => ({ name: "same", meaning: "same" })],
    ["one name", (index) => ({ name: "name", meaning: `meaning ${index}` })],
    ["two meanings", (index) => ({ name: `name ${index}`, meaning: `meaning ${index % 2}` })],
    ["names that are also meanings", (index) => ({ name: `${index}`, meaning: `${index + 1}` })],
  ])("a pack of %s is played to the end", (_, pairAt) => {
    const odd = { title: "Odd", pairs: Array.from({ length: 10 }, (_, index) => pairAt(index)) };
    for (let seats = 2; seats <= 8; seats++) {
      const bots = Array.from({ length: seats }, (_, seat) => botOf("normal", `${seat}`, odd));
      const { scores, winners } = finalStatus(bots, seats, { pack: odd, people: [0] });
      expect(scores[winners[0]]).toBe(Math.max(...scores));
    }
  });
});
