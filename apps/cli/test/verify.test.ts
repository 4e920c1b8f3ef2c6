import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { matchtable } from "@matchtable/testing/command";
import { playOn, startedTable } from "@matchtable/testing/play";
import { serve, tempFolder } from "@matchtable/testing/suite";
import { expect, test } from "vitest";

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
  record.result.scores[0]++;
  writeFileSync(file, JSON.stringify(record));
  expect(await verify(file)).toEqual(failure(/result/));
  truncateSync(file, 33_000_000);
  expect(await verify(file)).toEqual(failure(/at most 32 MB/));
  expect(await verify(`${file}.absent`)).toEqual(failure(/Cannot read/));
});
