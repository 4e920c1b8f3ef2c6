import { gatheredParty } from "@matchtable/testing/party";
import { eventually, query, serve } from "@matchtable/testing/suite";
import { codeOf } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";

test("a party needs the server's password, its guests do not, and retention deletes it with its tables", async () => {
  const server = await serve({ env: { SERVER_PASSWORD: "sesame", RETENTION_DAYS: "7" } });
  expect(await codeOf(gatheredParty(server.api, 0))).toBe("password-required");
  const old = await gatheredParty(server.api, 4, { password: "sesame" });
  const recent = await gatheredParty(server.api, 4, { password: "sesame" });
  for (const party of [old, recent]) await party.send({ type: "startRound" });
  const kept = [recent.code, (await recent.look()).tables[0].code];

  const sql = (text: string, ...values: unknown[]) => query(server.dataDir, text, ...values);
  const age = "UPDATE tables SET used_at = used_at - 86400000 * iif(code IN (?, ?), 6, 8)";
  await server.restart(() => sql(age, ...kept));
  const stored = () => sql("SELECT DISTINCT code FROM entries").map(({ code }) => code);
  await eventually(() => stored().length === 2);
  expect(stored().sort()).toEqual(kept.sort());
  expect(await codeOf(old.look())).toBe("no-such-party");
  expect((await recent.look()).status).toBe("playing");
});
