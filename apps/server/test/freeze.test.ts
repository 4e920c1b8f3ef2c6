import { gatheredParty } from "@matchtable/testing/party";
import { playOn, startedTable } from "@matchtable/testing/play";
import { eventually, serve } from "@matchtable/testing/suite";
import { accepted } from "@matchtable/testing/test-server";
import { expect, onTestFinished, test, vi } from "vitest";

test("an hour's freeze costs no turn, no seat and no round any time", async () => {
  const server = await serve();
  const players = await startedTable(server);
  const [host] = players;
  await accepted(host.send({ type: "setSettings", settings: { turnSeconds: 300 } }));
  const party = await gatheredParty(server.api, 2, { roundSeconds: 600 });
  await party.send({ type: "startRound" });
  const { seq, deadline } = host.state;
  const dropped = players.map((player) => player.until(() => player.link === "reconnecting"));

  const now = performance.now.bind(performance);
  const frozen = vi.spyOn(performance, "now").mockImplementation(() => now() + 3_600_000);
  onTestFinished(() => frozen.mockRestore());
  await Promise.all(dropped);
  await eventually(() => players.every(({ link }) => link === "open"));
  expect(host.state).toMatchObject({ seq, deadline, seats: [{ standIn: false }, { standIn: false }] });
  expect(deadline - host.now()).toBeGreaterThan(0);
  await party.send({ type: "announce", text: "Any entry looks at the round's limit" });
  await playOn(players, (moves) => moves === 2);
  expect((await party.look()).status).toBe("playing");
});
