import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSettings, settingsShape } from "@matchtable/server";
import { matchtable } from "@matchtable/testing/command";
import { playOn, startedTable } from "@matchtable/testing/play";
import { serve, tempFolder } from "@matchtable/testing/suite";
import { startTestServer } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";

test("--help lists every command, each has its own, and wrong usage exits with 2", async () => {
  const { stdout } = await matchtable("--help");
  const commands = [...stdout.matchAll(/^ {2}(\w+) \[options\]/gm)].map(([, name]) => name);
  expect(commands).toEqual([
    "serve",
    "simulate",
    "bot",
    "loadtest",
    "pack",
    "verify",
    "backup",
    "restore",
    "admin",
    "doctor",
  ]);
  for (const name of commands) {
    expect(await matchtable(name, "--help")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`matchtable ${name}`),
    });
  }
  expect(await matchtable("serve", "--colour")).toMatchObject({ status: 2 });
});

test.each([
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["PUBLIC_URL", "example.org/games"],
  ["LOG_LEVEL", "loud"],
  ["DATABASE_URL", "mysql://localhost/games"],
  ["REDIS_URL", "redis://localhost"],
  ["PUBLIC_ADDRESS", "https://example.org"],
  ["MAX_INTENTS_PER_SECOND", "10"],
])("the error for %s=%s names the setting", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name}: `));
});

test("an empty setting counts as unset, but for the list of push services", () => {
  const empty = Object.fromEntries(Object.keys(settingsShape).map((name) => [name, ""]));
  expect(readSettings(empty)).toEqual({ ...readSettings({}), PUSH_HOSTS: "" });
});

test("a taken port, an unusable data folder or a bad proxy list gets one plain line", async () => {
  const folder = tempFolder();
  const { port } = new URL((await serve()).url);
  writeFileSync(join(folder, "file"), "");
  for (const [name, flags] of Object.entries({
    PORT: ["--port", port],
    DATA_DIR: ["--data-dir", join(folder, "file/data")],
    TRUST_PROXY: ["--trust-proxy", "everyone"],
  })) {
    const { status, stderr } = await matchtable(
      "serve",
      "--host",
      "127.0.0.1",
      "--data-dir",
      folder,
      "--port",
      "0",
      ...flags,
    );
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: expect.stringMatching(new RegExp(`^${name}: .+\n$`)),
    });
  }
});

test("/metrics is off without ADMIN_TOKEN", async () => {
  expect((await fetch(`${(await serve()).url}metrics`)).status).toBe(404);
});

test("/metrics wants ADMIN_TOKEN, and counts tables, clients, moves and refusals", async () => {
  const server = await serve({ env: { ADMIN_TOKEN: "admin" } });
  const scrape = (token: string) =>
    fetch(`${server.url}metrics`, { headers: { authorization: `Bearer ${token}` } });
  const players = await startedTable(server);
  await playOn(players, (moves) => moves === 4);
  await players[0].send({ type: "sit" });
  expect((await scrape("guess")).status).toBe(401);
  expect((await (await scrape("admin")).text()).split("\n")).toEqual(
    expect.arrayContaining([
      "matchtable_tables 1",
      "matchtable_clients 2",
      "matchtable_moves_total 4",
      'matchtable_refusals_total{code="not-in-lobby"} 1',
      "matchtable_move_seconds_count 4",
      expect.stringMatching(/^matchtable_commit_seconds_count [1-9]/),
      expect.stringMatching(/^matchtable_event_loop_lag_seconds \d/),
    ]),
  );
});

test("a backup taken during play restores the table, ready to play on", async () => {
  const folder = tempFolder();
  const file = join(folder, "backup.sqlite");
  const live = await startTestServer();
  const players = await startedTable(live);
  await playOn(players, (moves) => moves === 10);
  const [{ code, state }] = players;
  let done = false;
  const backingUp = matchtable("backup", file, "--data-dir", live.dataDir).finally(() => {
    done = true;
  });
  await playOn(players, (moves) => done || moves === 100);
  expect(await backingUp).toMatchObject({ status: 0 });
  expect(await matchtable("backup", file, "--data-dir", live.dataDir)).toMatchObject({ status: 1 });
  await live.close();

  expect(await matchtable("restore", file, "--data-dir", folder)).toMatchObject({ status: 0 });
  const restored = await serve({ env: { DATA_DIR: folder } });
  const returned = await Promise.all(players.map(({ token }) => restored.join(code, { token })));
  expect(returned[0].state.seq).toBeGreaterThanOrEqual(state.seq);
  await playOn(returned);
  expect(returned[0].state.status).toBe("finished");
});
