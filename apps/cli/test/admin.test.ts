import { readFileSync } from "node:fs";
import { join } from "node:path";
import { matchtable } from "@matchtable/testing/command";
import { gatheredParty } from "@matchtable/testing/party";
import { eventually, serve, tempFolder } from "@matchtable/testing/suite";
import { expect, test } from "vitest";

test("matchtable admin lists, shows, announces, closes, erases and backs up, or says in a line why not", async () => {
  const server = await serve({ env: { ADMIN_TOKEN: "secret" } });
  const admin = (...args) => matchtable("admin", "--admin-token", "secret", ...args, "--url", server.url);
  const printed = async (...args) => (await admin(...args)).stdout;
  const [host, party] = [await server.create({ name: "Åsa" }), await gatheredParty(server.api, 1)];
  await host.send({ type: "chat", text: "Hello" });

  expect(await printed("tables", "asa")).toMatch(
    new RegExp(`^CODE.*\n${host.code} +table .* lobby +1 .*Åsa\n$`),
  );
  expect(await printed("show", host.code)).toMatch(/host +connected +Åsa\n\nChat\n +Åsa: Hello/);
  expect(await printed("health")).toMatch(/^People +1 now/);
  await admin("announce", "Back", "at six");
  await eventually(() => host.state.serverAnnouncement?.text === "Back at six");
  await admin("close", host.code);
  expect(await eventually(() => host.ending?.code)).toBe("table-closed");
  expect(JSON.parse(await printed("erase", party.code, "--json"))).toMatchObject({ erased: [party.code] });
  const file = join(tempFolder(), "backup");
  await admin("backup", file);
  expect(readFileSync(file, "utf8")).toMatch(/^SQLite format 3.*Åsa/s);

  expect(await admin("show", party.code)).toEqual({
    status: 1,
    stdout: "",
    stderr: "There is no table with that code.\n",
  });
  expect((await admin("tables", "--admin-token", "wrong")).stderr).toMatch(
    /^That is not the ADMIN_TOKEN.*\n$/,
  );
});
