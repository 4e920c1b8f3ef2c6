import { spawnSync } from "node:child_process";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readRecord } from "@matchtable/rules/replay";
import { COMPILE_CACHE, MAIN, matchtable } from "@matchtable/testing/command";
import { playOn, startedTable } from "@matchtable/testing/play";
import { serve, tempFolder } from "@matchtable/testing/suite";
import { expect, test, vi } from "vitest";

test("verify passes a server's export, and fails one that is altered, oversized or missing", async () => {
  const server = await serve();
  const players = await startedTable(server);
  await playOn(players);
  const { code, commitment } = players[0].state;
  const record = await (await fetch(`${server.url}api/tables/${code}/replay`)).json();
  const file = join(tempFolder(), "match.json");
  const verify = async (...args: string[]) => {
    const { status, stdout } = await matchtable("verify", "--json", ...args);
    return { status, ...JSON.parse(stdout) };
  };
  const failure = (reason: RegExp) => ({ status: 1, ok: false, reason: expect.stringMatching(reason) });

  writeFileSync(file, `\ufeff${JSON.stringify(record, null, 2)}\r\n`);
  expect(await verify(file, "--commitment", commitment, "--bits", record.contributions[1])).toEqual({
    status: 0,
    ok: true,
  });
  writeFileSync(file, JSON.stringify({ ...record, practice: { at: 0, seat: 0, people: [0, 1] } }));
  expect(await verify(file)).toEqual({ status: 0, ok: true, practice: true });
  record.result.scores[0]++;
  writeFileSync(file, JSON.stringify(record));
  expect(await verify(file)).toEqual(failure(/result/));
  truncateSync(file, 33_000_000);
  expect(await verify(file)).toEqual(failure(/at most 32 MB/));
  expect(await verify(`${file}.absent`)).toEqual(failure(/Cannot read/));
});

const header = '{"format":"matchtable-match","version":1,';
const many = (count: number, item: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => item(index)).join();

test("a file of 490,000 empty actions is refused from a pipe, in a small heap", () => {
  const { status, stdout } = spawnSync(process.execPath, ["--max-old-space-size=200", MAIN, "verify", "-"], {
    input: `${header}"actions":[${"{},".repeat(490_000)}{}]}`,
    env: COMPILE_CACHE,
    encoding: "utf8",
  });
  expect([status, stdout]).toEqual([1, expect.stringContaining("actions.0")]);
});

test.each([
  ["30 MB of nesting", () => "[".repeat(15e6) + "]".repeat(15e6)],
  ["30 MB of empty objects", () => `${header}"actions":[${"{},".repeat(1e7)}{}]}`],
  ["thousands of different fields", () => `${header}"actions":[${many(2000, (n) => `{"${n}k":0}`)}]}`],
  ["a long inner list", () => `${header}"result":{"scores":[${many(20_000, () => "{}")}]}}`],
])("a file of %s is refused without being parsed", (_, text) => {
  const parse = vi.spyOn(JSON, "parse");
  const { error } = readRecord(text());
  const parsed = parse.mock.calls.length;
  parse.mockRestore();
  expect([error.code, parsed]).toEqual(["bad-record", 0]);
});

test.skipIf(process.platform === "win32")("an endless file is refused", async () => {
  expect(await matchtable("verify", "/dev/zero")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("at most 32 MB"),
  });
});
