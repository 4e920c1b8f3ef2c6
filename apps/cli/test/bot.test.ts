import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PartyClient } from "@matchtable/client";
import { run } from "@matchtable/testing/command";
import { playOn } from "@matchtable/testing/play";
import { serve, tempFolder } from "@matchtable/testing/suite";
import { accepted } from "@matchtable/testing/test-server";
import { expect, onTestFinished, test } from "vitest";
import { gameFor } from "../src/bot-file/load.ts";
import { folderWithBot, ILLEGAL, reported } from "./bot-files.ts";
import { loadtest } from "./loadtest/command.ts";
import { expectViewInReplay } from "./saved-record.ts";

const bot = (folder: string, ...args: string[]) => run(["bot", "mine.mts", ...args], "", folder);

test("a bot file plays a match and its rematch through a restart, and then gives up its seat", async () => {
  const server = await serve();
  const host = await server.create({ options: { length: "shorter" } });
  const ended = bot(folderWithBot(), server.url, host.code.toLowerCase(), "--matches", "2");
  await host.until(() => host.state.seats[1]?.contributed);
  await accepted(host.send({ type: "start" }));
  await playOn([host], (moves) => moves === 5);
  await server.restart();
  await playOn([host]);
  const { result } = host.state;
  expect((await server.api.replay(host.state.replay)).byOthers).toBeUndefined();
  for (const type of ["rematch", "start", "endMatch"]) await accepted(host.send({ type }));
  const { status, stdout } = await ended;
  expect([status, stdout]).toEqual([0, expect.stringContaining(`\nmine: ${result.scores[1]}`)]);
  await accepted(host.send({ type: "rematch" }));
  expect(host.state.seats.filter(({ member }) => member)).toHaveLength(1);
});

test("a bot that throws at a table resigns, and is reported with its view and the replay", async () => {
  const server = await serve();
  const host = await server.create();
  const folder = folderWithBot('if (moves === 3) throw new Error("Lost count")');
  const ended = bot(folder, server.url, host.code, "--seed", "s");
  await host.until(() => host.state.seats[1]?.contributed);
  await accepted(host.send({ type: "start" }));
  await playOn([host]);
  expect(host.state.result.reason).toBe("resigned");
  const { status, stderr } = await ended;
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^mine.mts threw Error: Lost count\n.*mine.mts:\d+.*\nSeed: s\n/),
  ]);
  expectViewInReplay(reported(stderr, folder));
});

test("a bot file plays every round of a party, with its pack", async () => {
  const { api, url } = await serve();
  const made = await api.createParty({
    game: "match-mastery",
    name: "Organiser",
    rounds: 2,
    options: { pairs: 10 },
  });
  const party = await PartyClient.connect(api, made);
  onTestFinished(() => party.close());
  const ended = bot(
    folderWithBot("setup.pack.pairs.length", "match-mastery"),
    url,
    made.code,
    "--name",
    "Robot",
  );
  await party.until(() => party.state.people.length === 1);
  for (const round of [1, 2]) {
    await accepted(party.send({ type: "startRound" }));
    await party.until(
      () =>
        party.state.round === round &&
        (party.state.status !== "playing" || party.state.progress[0]?.done > 0.5),
    );
    await party.send({ type: "endRound" });
  }
  await party.send({ type: "finish" });
  const { status, stdout } = await ended;
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Round 1\n.*Robot: .*Round 2\n.*Rank 1 of 1/s)]);
  expect((await api.party(made.code)).standings).toMatchObject([{ name: "Robot" }]);
});

test("a bot file for another game takes no seat", async () => {
  const server = await serve();
  const host = await server.create({ game: "memory" });
  expect(await bot(folderWithBot(), server.url, host.code)).toEqual({
    status: 1,
    stdout: "",
    stderr: "mine.mts plays match-collect, and the game is memory.\n",
  });
  expect(host.state.seats).toHaveLength(1);
});

test("the load test plays a bot file, and reports its illegal move with the view and the replay", async () => {
  const [{ url }, folder] = [await serve(), folderWithBot(ILLEGAL)];
  const flags = "--bot mine.mts --tables 1 --players 2 --rate 200 --duration 100 --json";
  const running = loadtest(`${url} ${flags}`, {}, folder);
  await running.progress(/1 error/);
  running.child.kill("SIGINT");
  const { status, report, stderr } = await running.ended;
  expect([status, report.errorsByCode, report.desyncs]).toEqual([1, { "bot-failed": 1 }, 0]);
  expect(stderr).toMatch(/mine.mts played an illegal move.*\nSeed: \w+\n/);
  expectViewInReplay(reported(stderr, folder));
});

test.each([
  [undefined, /There is no bot file/],
  ["export default {", /Cannot load/],
  ["export function create() {}", /default export needs create/],
  ['export default { game: "chess", create() {} }', /plays chess, and the games are/],
])("the file %s is refused with its cause", async (source, cause) => {
  const file = join(tempFolder(), "mine.mjs");
  if (source) writeFileSync(file, source);
  await expect(gameFor([file], undefined)).rejects.toThrow(cause);
});
