import { BOT_LEVELS, matchKey, seatView, seededRandom } from "@matchtable/rules";
import { memory, SIZES } from "@matchtable/rules/memory";
import { dealt, fullBoard } from "@matchtable/testing/positions/memory";
import { expect, test } from "vitest";
import { memoryStrategy } from "../../src/memory/index.ts";
import { Recollection, SPANS } from "../../src/memory/recollection.ts";
import { playOut } from "../../src/play-out.ts";

const botOf = (level, seat = 0, seed = "") =>
  memoryStrategy.create({ level, seat, random: seededRandom(`${seed} ${seat}`) });

function result(size, levels, index) {
  const seed = index.toString(16).padStart(64, "0");
  const bots = levels.map((level, seat) => botOf(level, seat, seed));
  const terms = { options: { size }, seats: levels.length, people: [] };
  const last = playOut(memory, terms, matchKey(seed, []), bots).take(2000).toArray().at(-1);
  return memory.status(last.match.state);
}

function winRate(size, levels, matches) {
  const results = Array.from({ length: matches }, (_, index) => result(size, levels, index));
  return results.filter(({ scores }) => scores[0] > scores[1]).length / matches;
}

test.each(SIZES)("hard beats easy in at least four matches of five on %i cards", (size) => {
  expect(winRate(size, ["hard", "easy"], 30)).toBeGreaterThanOrEqual(0.8);
});

test("normal lies between them", () => {
  expect(winRate(32, ["hard", "normal"], 30)).toBeGreaterThan(0.6);
  expect(winRate(32, ["normal", "easy"], 30)).toBeGreaterThan(0.6);
});

test("the shortest memory still finishes a board alone", () => {
  for (let index = 0; index < 100; index++) expect(result(16, ["easy"], index).over).toBe(true);
});

test.each(BOT_LEVELS)("%s takes one glance at a preview, however often it is shown it", (level) => {
  const game = dealt(64).play({ type: "ready" });
  const recollection = new Recollection(SPANS[level], seededRandom(level));
  for (let times = 0; times < 3; times++) recollection.look(game.board(), game.secret());
  expect(recollection.cards.size).toBe(SPANS[level].glance);
});

test("a bot uses a card that another player turned up, in the mode that pays best", () => {
  const game = fullBoard(2);
  const bot = botOf("easy", 1);
  const view = () => seatView(memory, game.state(), 1);
  game.mode("symbol").flip("oldbridge-blue", "winterwoods-red");
  bot.see(view(), []);
  game.wait(1200).flip("oldbridge-red");
  expect(bot.choose(view())).toEqual({ type: "flip", slot: game.slotOf("oldbridge-blue"), mode: "location" });
});

test("a stand-in that has seen nothing declines a long shot, and can finish an accepted one", () => {
  const game = fullBoard().mode("location").flip("oldbridge-red", "oldbridge-blue");
  const choice = () => botOf("hard").choose(seatView(memory, game.state(), 0));
  expect(choice()).toEqual({ type: "decline" });
  game.play({ type: "accept" });
  expect(game.attempt(choice())).toBeUndefined();
});
