import { readdirSync } from "node:fs";
import { join } from "node:path";
import { defaultPack } from "@matchtable/packs/built-in";
import { seededRandom } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { replayRecord } from "@matchtable/rules/replay";
import { matchtable, run as runIn } from "@matchtable/testing/command";
import { describe, expect, it } from "vitest";
import { playMatch } from "../src/simulate/matches.ts";
import { Totals } from "../src/simulate/report.ts";
import { WinRate } from "../src/simulate/win-rate.ts";
import { folderWithBot, ILLEGAL, reported } from "./bot-files.ts";
import { expectViewInReplay, verified } from "./saved-record.ts";

const run = (...args) => matchtable("simulate", ...args);

function report(id, bots, matches, seed = "s", options = {}) {
  const simulation = { game: id, bots, seed, options: games[id].options.parse(options) };
  const totals = new Totals(simulation);
  for (let index = 0; index < matches; index++) totals.add(playMatch(simulation, index));
  return totals.report();
}

describe("a simulation", () => {
  it.each(Object.keys(games))("plays %s to a winner, the same way for the same seed", (id) => {
    const first = report(id, ["normal", "easy"], 3);
    expect(first.wins[0] + first.wins[1]).toBe(3 + first.shared);
    expect(first.meanRounds !== undefined).toBe(id === "match-collect");
    expect(report(id, ["normal", "easy"], 3)).toEqual(first);
    expect(report(id, ["normal", "easy"], 3, "another").meanScores).not.toEqual(first.meanScores);
  });

  it("credits wins and scores to the bot, whichever seat it has", () => {
    const { wins, meanScores } = report("match-collect", ["easy", "normal", "easy"], 30);
    expect(wins[1]).toBeGreaterThan(20);
    expect(meanScores[1]).toBeGreaterThan(Math.max(meanScores[0], meanScores[2]) + 100);
  });

  it("plays each deal from every seat, later rounds included", () => {
    const simulation = {
      game: "match-collect",
      bots: ["easy", "normal", "normal"],
      seed: "s",
      options: games["match-collect"].options.parse({}),
      lossesOf: 0,
    };
    const played = [0, 1, 2, 3].map((index) => {
      const { loss } = playMatch(simulation, index);
      const hands = new Map();
      replayRecord(loss, ({ game, state }) => {
        const { round } = game.board(state);
        if (!hands.has(round))
          hands.set(round, [0, 1, 2].map((seat) => game.secret(state, seat).hand.toSorted().join()).sort());
      });
      return {
        seat: loss.seats.findIndex(({ name }) => name === "easy"),
        deals: `${hands.get(1)}/${hands.get(2)}`,
      };
    });
    expect(played.map(({ seat }) => seat)).toEqual([0, 2, 1, 0]);
    expect(played.map(({ deals }) => deals === played[0].deals)).toEqual([true, true, true, false]);
  });

  it.each([
    ["chance decides each match", 0.7, false],
    ["the deal decides both of its matches", 0.7, true],
    ["a bot nearly always wins", 0.98, false],
  ])("has an interval that holds the true rate 95 times in 100 when %s", (_, truth, dealDecides) => {
    const random = seededRandom("intervals");
    const wins = () => random.below(1000) < truth * 1000;
    const held = Array.from({ length: 1000 }, () => {
      const rate = new WinRate(2);
      for (let deal = 0; deal < 100; deal++) {
        const first = wins();
        for (const won of [first, dealDecides ? first : wins()]) rate.add(won);
      }
      const [low, high] = rate.interval();
      expect(high - low).toBeLessThan(dealDecides ? 0.2 : 0.16);
      return low <= truth && truth <= high;
    });
    expect(held.filter(Boolean).length).toBeGreaterThan(930);
  });
});

describe("a bot file", () => {
  const simulation = {
    game: "match-collect",
    bots: ["./x.js", "easy"],
    seed: "s",
    options: games["match-collect"].options.parse({}),
  };
  const play = (create, change = {}) =>
    playMatch({ ...simulation, ...change }, 0, new Map([["./x.js", { create }]]));

  it("gives the same result on any number of threads, and its losses are saved", async () => {
    const folder = folderWithBot('if (moves === 1) console.log("thinking")');
    const args =
      "simulate --bots normal,./mine.mts --matches 18 --seed s --threads 2 --save-losses lost --json";
    const printed = JSON.parse((await runIn(args.split(" "), "", folder)).stdout);
    expect({ ...printed, bots: ["normal", "normal"] }).toEqual(
      report("match-collect", ["normal", "normal"], 18),
    );
    const lost = readdirSync(join(folder, "lost")).map((name) => verified(join(folder, "lost", name)));
    expect(lost).toHaveLength(18 - printed.wins[1]);
    for (const { seats, result } of lost)
      expect(result.winners.map((seat) => seats[seat].name)).toEqual(["normal"]);
  });

  it("is reported with the seed, the view and a replay when it plays an illegal move", async () => {
    const folder = folderWithBot(ILLEGAL);
    const { status, stdout, stderr } = await runIn(
      ["simulate", "--bots", "./mine.mts,easy", "--seed", "s"],
      "",
      folder,
    );
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(/^In match 1, \.\/mine\.mts played an illegal move, .*nonsense.*\nSeed: s\n/);
    expectViewInReplay(reported(stderr, folder));
  });

  it.each([
    ["throws in create", () => JSON.parse("{"), /^threw SyntaxError/],
    ["has no choose", () => ({}), /no choose/],
    [
      "throws in see",
      () => ({ choose() {}, see: (view) => view.no.such }),
      /^threw TypeError.*\n.*simulate\.test/,
    ],
    ["gives no move", () => ({ choose() {} }), /illegal move, undefined/],
    ["is async", () => ({ choose: async () => JSON.parse("{") }), /cannot be async/],
  ])("is at fault when it %s", (_, create, problem) => {
    expect(play(create).fault).toMatchObject({ bot: "./x.js", problem: expect.stringMatching(problem) });
  });

  it("cannot change the match through its view", () => {
    const choose = (view) => {
      const move = games["match-collect"].fallback(view);
      view.secret.hand.length = 0;
      view.board.players[view.seat].total = 1e6;
      return move;
    };
    expect(play(() => ({ choose })).winners).toEqual([1]);
  });

  it("is at fault when its match never ends", () => {
    const choose = (view) => {
      const { names, meanings } = view.secret;
      if (view.board.phase === "ready") return { type: "ready" };
      const right = defaultPack.pairs.find(({ name }) => name === names[0]).meaning;
      return { type: "pair", name: names[0], meaning: meanings.find((meaning) => meaning !== right) };
    };
    const race = {
      game: "match-race",
      bots: ["./x.js"],
      options: games["match-race"].options.parse({ seconds: 0 }),
    };
    expect(play(() => ({ choose }), race).fault.problem).toMatch(/did not finish/);
  });
});

describe("the simulate command", () => {
  it("prints one JSON document, and its progress apart", async () => {
    const args = [
      "--bots",
      "hard,normal",
      "--matches",
      "2",
      "--seed",
      "a b",
      "--options",
      '{"length":"shorter"}',
    ];
    const { status, stdout, stderr } = await run(...args, "--json");
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual(
      report("match-collect", ["hard", "normal"], 2, "a b", { length: "shorter" }),
    );
    expect(stderr).toMatch(/#\] 2\/2\n$/);
  });

  it("prints a line for each bot", async () => {
    const { stdout } = await run("--game", "memory", "--bots", "easy", "--matches", "1", "--timing");
    expect(stdout).toMatch(/^1 match of memory, seed ".+"\n {2}easy +1 won +100\.0% .* ms a move: mean /);
  });

  it.each([
    [["--bots", "normal,genius"], "easy, normal, hard"],
    [["--bots", "normal"], "seats 2 to 4"],
    [["--options", "{"], "JSON"],
    [["--options", '{"length":"endless"}'], "length"],
  ])("exits with 2 for %j", async (args, hint) => {
    expect(await run(...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(hint) });
  });
});
