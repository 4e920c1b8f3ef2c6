import { serve } from "@matchtable/testing/suite";
import { expect, test } from "vitest";
import { Meter } from "../../src/loadtest/worker/meter.ts";
import { Pacer } from "../../src/loadtest/worker/pacer.ts";
import { TestTable } from "../../src/loadtest/worker/test-table.ts";

test("Memory's preview holds the next move back without making it late", async () => {
  const { url } = await serve();
  const plan = { url, game: "memory", level: "hard", players: 2, spectators: 0, rate: 100 };
  const meter = new Meter();
  const table = new TestTable(plan, meter);
  await table.open();
  const pacer = new Pacer(table, plan, meter);
  const playing = pacer.play().catch(() => {});
  const { client } = table.players[0];
  await client.until(() => client.view.board.phase === "preview");
  const previewBegan = performance.now();
  await client.until(() => meter.tally.moves > 2);
  const [, , firstFlip] = meter.tally.latencies;
  expect(firstFlip).toBeLessThan(performance.now() - previewBegan - 2000);
  expect(meter.tally).toMatchObject({ errors: {}, desyncs: 0 });
  table.leave();
  await playing;
});
