import { games } from "@matchtable/rules/games";
import { matchtable } from "@matchtable/testing/command";
import { describe, expect, it } from "vitest";
import { simulate } from "../src/simulate/report.ts";

const run = (...args) => matchtable("simulate", ...args);

function report(id, bots, matches, seed = "s", options = {}) {
  const game = games[id];
  return simulate({ game, bots, seed, options: game.options.parse(options) }, { matches }, () => {});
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
