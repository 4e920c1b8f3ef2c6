import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { folderWithBot } from "../../apps/cli/test/bot-files.ts";
import { PartyClient } from "../../packages/client/src/index.ts";
import { run } from "../../packages/testing/command.ts";
import { playOn } from "../../packages/testing/play.ts";
import { serve } from "../../packages/testing/suite.ts";
import { accepted } from "../../packages/testing/test-server.ts";

const PACKED = join(inject("folder"), "package/bin/matchtable.js");
const bot = (folder: string, ...args: string[]) => run(["bot", "mine.mts", ...args], "", folder, PACKED);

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
