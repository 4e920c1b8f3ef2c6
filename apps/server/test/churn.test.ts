import { createHook } from "node:async_hooks";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { matchMaker } from "@colyseus/core";
import { TableClient } from "@matchtable/client";
import { eventually, serve } from "@matchtable/testing/suite";
import { accepted } from "@matchtable/testing/test-server";
import { expect, onTestFinished, test } from "vitest";

const TABLES = Number(process.env.CHURN_TABLES ?? 500);
const WARM_UP = 300;
const AT_ONCE = 25;

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

async function heapAtRest() {
  // Finalizers run between collections.
  for (let pass = 0; pass < 4; pass++)
    await new Promise((done) => setTimeout(() => done(collectGarbage()), 20));
  return process.memoryUsage().heapUsed;
}

test(`after ${TABLES} abandoned tables, rooms, timers and heap are back where they were`, {
  timeout: 600_000,
}, async () => {
  const server = await serve({
    pace: 1,
    env: { MAX_TABLES_PER_ADDRESS: "100000", MAX_REQUESTS_PER_SECOND: "100000" },
  });
  const churn = async (tables: number) => {
    let left = tables;
    const abandonOneByOne = async () => {
      while (left-- > 0) {
        const admission = await server.api.create({
          game: "match-collect",
          name: "North",
          options: { youngest: 0 },
        });
        const host = await TableClient.connect(server.api, admission);
        for (const type of ["addBot", "start"] as const) await accepted(host.send({ type }));
        await accepted(host.play({ type: "draw", from: "deck" }));
        // This leaves the bot's timer running as the table is abandoned.
        await accepted(host.play({ type: "discard", card: host.view.secret.hand[0] }));
        host.close();
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, abandonOneByOne));
    await eventually(() => server.tables().length === 0 && matchMaker.stats.local.roomCount === 0);
  };

  const timers = new Set<number>();
  const hook = createHook({
    init: (id, type) => void (type === "Timeout" && timers.add(id)),
    destroy: (id) => void timers.delete(id),
  }).enable();
  onTestFinished(() => void hook.disable());

  // The first tables load code and fill the compiler's caches, which is growth but not a leak.
  await churn(WARM_UP);
  const before = await heapAtRest();
  await churn(TABLES);
  // What remains belongs to the test runner and to its HTTP client.
  await eventually(() => timers.size < 10);
  const after = await heapAtRest();
  if (process.env.CHURN_TABLES) console.log({ before, after, timers: timers.size });
  expect(after / before).toBeLessThan(1.1);
});
