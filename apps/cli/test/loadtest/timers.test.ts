import { serve } from "@matchtable/testing/suite";
import { expect, test } from "vitest";
import { Meter } from "../../src/loadtest/meter.ts";
import { Pacer } from "../../src/loadtest/pacer.ts";
import { Party } from "../../src/loadtest/party.ts";

test("Memory's preview holds the next move back without making it late", async () => {
  const { url } = await serve();
  const plan = { url, game: "memory", level: "hard", players: 2, spectators: 0, rate: 100 };
  const meter = new Meter();
  const party = new Party(plan, meter);
  await party.gather();
  const pacer = new Pacer(party, plan, meter);
  const playing = pacer.play().catch(() => {});
  const { client } = party.players[0];
  await client.until(() => client.view.board.phase === "preview");
  const previewBegan = performance.now();
  await client.until(() => meter.tally.moves > 2);
  const [, , firstFlip] = meter.tally.latencies;
  expect(firstFlip).toBeLessThan(performance.now() - previewBegan - 2000);
  expect(meter.tally).toMatchObject({ errors: {}, desyncs: 0 });
  party.leave();
  await playing;
});
