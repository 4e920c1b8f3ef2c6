import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sqlitePath } from "@matchtable/server";
import { matchtable } from "@matchtable/testing/command";
import { freePort, lacks } from "@matchtable/testing/daemons";
import { nginxLocation, startNginx, startPlainCaddy } from "@matchtable/testing/proxies";
import { serve, tempFolder } from "@matchtable/testing/suite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { checkDataFolder } from "../src/doctor/data-folder.ts";
import { checkServer } from "../src/doctor/server.ts";

const problemsAt = async (url: string) =>
  (await checkServer(url)).flatMap(({ check, verdict, text }) =>
    verdict === "problem" ? `${check}: ${text}` : [],
  );

test("a sound server passes, and is left with no table", async () => {
  const { url, dataDir, tables } = await serve();
  const { status, stdout } = await matchtable("doctor", url, "--data-dir", dataDir);
  expect([status, stdout.match(/^\w+/gm), tables()]).toEqual([0, Array(6).fill("ok"), []]);
});

test("no server is a problem, with exit status 1", async () => {
  const url = `127.0.0.1:${await freePort()}`;
  const { status, stdout } = await matchtable("doctor", url, "--json", "--data-dir", tempFolder());
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { ok: false, findings: [{ verdict: "note" }, { text: expect.stringContaining("ECONNREFUSED") }] },
  ]);
});

test("a data folder that is a file, or whose store is damaged or empty, gets its remedy", async () => {
  const DATA_DIR = tempFolder();
  await (await serve({ env: { DATA_DIR } })).close();
  const problem = (text: RegExp) => ({ verdict: "problem", text: expect.stringMatching(text) });
  truncateSync(sqlitePath(DATA_DIR), 8192);
  expect(checkDataFolder({ DATA_DIR })).toMatchObject(problem(/damaged.*matchtable restore/));
  writeFileSync(sqlitePath(DATA_DIR), "");
  expect(checkDataFolder({ DATA_DIR })).toMatchObject(problem(/empty.*matchtable restore/));
  expect(checkDataFolder({ DATA_DIR: join(sqlitePath(DATA_DIR), "data") })).toMatchObject(
    problem(/is a file/),
  );
});

describe.skipIf(lacks("nginx", "caddy"))("behind a proxy", async () => {
  const [PORT, nginx, caddy, unused] = await Promise.all([0, 1, 2, 3].map(freePort));
  const URLS = { direct: `http://127.0.0.1:${PORT}/`, caddy: `http://127.0.0.1:${caddy}/` };
  const urlOf = (route: string) => URLS[route] ?? `http://127.0.0.1:${nginx}/${route}/`;
  let proxies = [];
  beforeAll(async () => {
    const shipped = nginxLocation(`127.0.0.1:${PORT}`);
    const without = (name: string, line: RegExp) =>
      shipped.replace("/games/ ", `/${name}/ `).replace(line, "");
    const locations = [
      shipped,
      without("no-upgrade", /.*Upgrade.*/),
      without("no-forwarding", /.*X-Forwarded-For.*/),
      without("small-bodies", /.*client_max_body_size.*/),
      nginxLocation(`127.0.0.1:${nginx}/games`).replace("/games/ ", "/twice/ "),
      `location /moved/ { return 301 ${URLS.caddy}; }`,
    ];
    proxies = await Promise.all([
      startNginx(nginx, locations.join("\n")),
      startPlainCaddy(caddy, `127.0.0.1:${PORT}`),
    ]);
  });
  afterAll(() => Promise.all(proxies.map((proxy) => proxy.close())));

  test.each([
    [
      { TRUST_PROXY: "1", PUBLIC_URL: URLS.caddy },
      {
        caddy: [],
        games: [],
        direct: [],
        "no-upgrade": [/^WebSockets: .*Upgrade/],
        "no-forwarding": [/^TRUST_PROXY: .*sends no X-Forwarded-For/],
        "small-bodies": [/^Uploads: .*client_max_body_size/],
        twice: [/^TRUST_PROXY: Every visitor.*TRUST_PROXY=2/],
        moved: [/^Server: .*redirects to http/],
      },
    ],
    [{}, { caddy: [/share one address.*TRUST_PROXY=1/], games: [/share one address.*TRUST_PROXY=1/] }],
    // Caddy drops what a visitor claims, and nginx passes it on.
    [{ TRUST_PROXY: "true" }, { caddy: [], games: [/claim any address.*TRUST_PROXY=1/] }],
    [{ PUBLIC_URL: `http://127.0.0.1:${unused}` }, { direct: [/^PUBLIC_URL: .*ECONNREFUSED/] }],
    [{ PUBLIC_URL: urlOf("elsewhere") }, { direct: [/^PUBLIC_URL: .*status 404/] }],
    [{ PUBLIC_ADDRESS: `127.0.0.1:${nginx}/games` }, { direct: [] }],
    [{ PUBLIC_ADDRESS: `127.0.0.1:${unused}` }, { direct: [/^PUBLIC_ADDRESS: .*takes no WebSocket/] }],
  ])("finds just what is wrong with each route, given %j", async (env, routes) => {
    await serve({ env: { PORT: `${PORT}`, ...env } });
    for (const [route, problems] of Object.entries(routes))
      expect(await problemsAt(urlOf(route)), route).toEqual(
        problems.map((text) => expect.stringMatching(text)),
      );
  });
});
