import { games } from "@matchtable/rules/games";
import { playOn, startedTable } from "@matchtable/testing/play";
import { serve } from "@matchtable/testing/suite";
import { accepted } from "@matchtable/testing/test-server";
import { beforeAll, expect, test } from "vitest";
import { loadCatalogue } from "../src/i18n/catalogues.ts";
import { replayOf, timelineOf } from "../src/pages/replay/replay-timeline.ts";

beforeAll(() => Promise.all(["shell", "table"].map(loadCatalogue)));

async function resignedThenEnded() {
  const server = await serve();
  const players = await startedTable(server, 3);
  const [host, , quitter] = players;
  await playOn(players, (moves) => moves === 2);
  for (const type of ["pause", "resume"]) await accepted(host.send({ type }));
  await accepted(quitter.send({ type: "resign" }));
  await accepted(host.send({ type: "endMatch" }));
  return server.api.replay(host.state.replay);
}

test("a replay shows a resignation from the move at which it came, and ends awaiting nobody", async () => {
  const record = await resignedThenEnded();
  const timeline = timelineOf(replayOf(record, { game: games[record.game] }), "open");
  const at = record.actions.findIndex((action) => "resign" in action) + 1;
  expect(timeline.frameAt(at - 1)).toMatchObject({ note: undefined, seats: undefined });
  expect(timeline.frameAt(at).note).toBe("Player 2 resigned.");
  const end = timeline.frameAt(timeline.last);
  expect(end.seats.map(({ resigned }) => resigned)).toEqual([false, false, true]);
  expect(end.awaiting).toEqual([]);
});

test("a replay is read by the revision that it was played by, not the page's newest", async () => {
  const record = await resignedThenEnded();
  const played = games[record.game];
  const newer = { ...played, revision: played.revision + 1, options: games.memory.options };
  const replay = replayOf(record, { game: newer });
  expect(replay.ui.game).toBe(played);
  expect(timelineOf(replay, 0).options).toEqual(record.options);
});
