/**
 * `node apps/server/test/make-fixture.ts NAME` saves a store as this release writes it, with what its clients saw.
 * Run it once for each new version of the store, the log or a game's rules. A released fixture is never remade.
 */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAME_IDS } from "@matchtable/rules";
import { playOn, reach, startedTable } from "@matchtable/testing/play";
import { accepted, startTestServer } from "@matchtable/testing/test-server";
import { backUpSqlite, sqlitePath } from "../src/index.ts";

const path = join(import.meta.dirname, "fixtures", process.argv[2] as string);
const server = await startTestServer();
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
backUpSqlite(sqlitePath(server.dataDir), `${path}.sqlite`);
writeFileSync(`${path}.json`, `${JSON.stringify(tables)}\n`);
await server.close();
