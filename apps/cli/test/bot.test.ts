import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "@matchtable/testing/command";
import { playOn } from "@matchtable/testing/play";
import { serve, tempFolder } from "@matchtable/testing/suite";
import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import { gameFor } from "../src/bot-file/load.ts";
import { folderWithBot, ILLEGAL, reported } from "./bot-files.ts";
import { loadtest } from "./loadtest/command.ts";
import { expectViewInReplay } from "./saved-record.ts";

const bot = (folder: string, ...args: string[]) => run(["bot", "mine.mts", ...args], "", folder);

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
