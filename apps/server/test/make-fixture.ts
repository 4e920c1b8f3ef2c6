/**
 * `node apps/server/test/make-fixture.ts NAME` saves both stores as this release writes them, with what their clients saw.
 * It takes nine minutes. Run it once for each new version of the store, the log or a game's rules. A released fixture is never remade.
 */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAME_IDS } from "@matchtable/rules";
import { dump, startPostgres } from "@matchtable/testing/daemons";
import { playOn, reach, startedTable } from "@matchtable/testing/play";
import { accepted, startTestServer } from "@matchtable/testing/test-server";
import { backUp } from "../src/index.ts";

async function makeFixture(
  name: string,
  env: Record<string, string>,
  save: (path: string, dataDir: string) => unknown,
) {
  const path = join(import.meta.dirname, "fixtures", name);
  const server = await startTestServer({ env });
  const tables = [];
  for (const game of GAME_IDS) {
    const players = await startedTable(server, 2, { game });
    const [host] = players;
    await accepted(host.send({ type: "chat", text: "Good luck" }));
    await playOn(players);
    const { replay, result } = host.state;
    await reach(players, await accepted(host.send({ type: "rematch" })));
    await reach(players, await accepted(host.send({ type: "start" })));
    await playOn(players, (moves) => moves === 11);
    tables.push({
      code: host.code,
      replay,
      result,
      seats: players.map(({ token, view }) => ({ token, view })),
    });
  }
  await save(path, server.dataDir);
  writeFileSync(`${path}.json`, `${JSON.stringify(tables)}\n`);
  await server.close();
}

const name = process.argv[2] as string;
await makeFixture(name, {}, (path, DATA_DIR) => backUp({ DATA_DIR }, `${path}.sqlite`));
const postgres = await startPostgres();
const DATABASE_URL = await postgres.database();
await makeFixture(`${name}-postgres`, { DATABASE_URL }, (path) =>
  writeFileSync(`${path}.sql`, dump(DATABASE_URL)),
);
await postgres.close();
