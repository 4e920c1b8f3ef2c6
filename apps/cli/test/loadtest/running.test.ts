import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GAME_IDS } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { serve, tempFolder } from "@matchtable/testing/suite";
import { expect, test, vi } from "vitest";
import { loadtest } from "./command.ts";

test("with no address it serves itself, over several processes, and leaves nothing behind", async () => {
  const [TMPDIR, html] = [tempFolder(), join(tempFolder(), "report.html")];
  const flags = "--tables 3 --players 2 --spectators 1 --rate 20 --duration 1.5 --processes 2 --churn 50";
  const { status, report } = await loadtest(`${flags} --json --html ${html}`, { TMPDIR }).ended;
  expect(report).toMatchObject({
    ok: true,
    tables: 3,
    clients: 9,
    errors: 0,
    desyncs: 0,
    interrupted: false,
  });
  expect(status).toBe(0);
  expect(report.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(report.moves).toBeGreaterThan(0);
  expect(report.moves).toBeLessThanOrEqual(3 * (20 * (report.seconds + 1) + 1));
  for (const figure of [
    report.rejoins,
    report.latencyMs.p50,
    report.joinMs.p50,
    report.server.peakResidentMb,
  ])
    expect(figure).toBeGreaterThan(0);
  expect(readdirSync(TMPDIR)).toEqual([]);
  const page = readFileSync(html, "utf8");
  expect(page.match(/<figure>/g)).toHaveLength(6);
  expect(page).not.toMatch(/<script|src=|href=|url\(|NaN/);
});

test("it plays whole matches of every game, rematches, and reports at Ctrl-C", async () => {
  const started: string[] = [];
  const info = (fields: { game: string }, message: string) => {
    if (message === "match started") started.push(fields.game);
  };
  const log = { info, debug() {}, warn() {}, error() {} };
  const env = { SERVER_PASSWORD: "open", ADMIN_TOKEN: "admin" };
  const server = await serve({ log, env });
  // All at once, since some games spend most of a match waiting for their timers.
  const runs = GAME_IDS.map(async (game) => {
    const table = `--tables 1 --players ${games[game].seats.min} --spectators 1 --level hard`;
    const run = loadtest(`${server.url} --game ${game} ${table} --rate 1000 --duration 100 --json`, env);
    await vi.waitUntil(() => started.filter((one) => one === game).length >= 2, { timeout: 60_000 });
    run.child.kill("SIGINT");
    const { status, report } = await run.ended;
    expect(report).toMatchObject({ game, interrupted: true, errors: 0, desyncs: 0, server: {} });
    expect(report.matches).toBeGreaterThan(0);
    expect(report.comparisons).toBeGreaterThan(report.moves / 2);
    expect(status).toBe(0);
  });
  await Promise.all(runs);
});

test("it plays a party through its rounds", async () => {
  const server = await serve();
  const { report } = await loadtest(`${server.url} --party 9 --rounds 2 --rate 20 --duration 1.5 --json`)
    .ended;
  expect(report).toMatchObject({ ok: true, tables: 3, clients: 9, party: { people: 9 } });
  expect(report.party.dealMs).toHaveLength(2);
  expect(report.moves).toBeGreaterThan(0);
});

test("killed outright, it takes its server, its workers and its store with it", async () => {
  const TMPDIR = tempFolder();
  const run = loadtest("--tables 1 --duration 100", { TMPDIR });
  await run.progress(/4 clients/);
  expect(readdirSync(TMPDIR)).toHaveLength(1);
  run.child.kill("SIGKILL");
  await run.ended;
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test("a server that is not there, or wants a password, is one line", async () => {
  const server = await serve({ env: { SERVER_PASSWORD: "open" } });
  expect(await loadtest(server.url).ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^[^\n]*needs its password[^\n]*\n$/),
  });
  await server.restart(async () => {
    expect(await loadtest(server.url).ended).toMatchObject({
      status: 1,
      stdout: "",
      stderr: `No Matchtable server answered at ${server.url}.\n`,
    });
  });
});

test("wrong usage is status 2", async () => {
  const runs = await Promise.all(["--players 5", "--rate fast"].map((args) => loadtest(args).ended));
  expect(runs).toMatchObject([
    { status: 2, stderr: expect.stringContaining("2 to 4 players") },
    { status: 2, stderr: expect.stringContaining("--rate") },
  ]);
});
