import { PartyClient } from "@matchtable/client";
import { lacks } from "@matchtable/testing/daemons";
import { botGuest, gatheredParty } from "@matchtable/testing/party";
import { eventually } from "@matchtable/testing/suite";
import { describe, expect, onTestFinished, test } from "vitest";
import { startNode, useBackends } from "./nodes.ts";

describe.skipIf(lacks("postgres", "redis-server"))("a party on two processes", () => {
  const backends = useBackends();

  test("spreads its tables over both, and plays on when its own process is killed in mid-round", async () => {
    const nodes = await Promise.all([startNode(backends.env), startNode(backends.env)]);
    const body = { game: "match-mastery", options: { pairs: 10 }, tableSize: 2, rounds: 1, sameDeals: true };
    const party = await gatheredParty(nodes[0].api, 8, body);
    const { publicAddress } = await nodes[0].api.reservePartySocket(party.code);
    const [doomed, other] = nodes[0].address === publicAddress ? nodes : nodes.toReversed();
    const organiser = await PartyClient.connect(other.api, party);
    onTestFinished(() => organiser.close());
    await organiser.send({ type: "startRound" });
    await organiser.send({ type: "pause" });
    const guests = await Promise.all(party.guests.map((guest) => botGuest(other.api, guest)));
    onTestFinished(() => guests.forEach((guest) => void guest.party.close()));
    await eventually(() => guests.every(({ tables }) => tables[0]?.state.paused));
    expect(Math.min(await doomed.tables(), await other.tables())).toBeGreaterThan(0);
    const { tables } = await other.api.party(party.code);

    await doomed.stop("SIGKILL");
    expect(await organiser.send({ type: "resume" })).toEqual({ ok: true });
    await eventually(() => guests.every(({ tables }) => tables[0].state.turn > 3));
    await organiser.send({ type: "endRound" });
    await organiser.until(() => organiser.state.status === "finished");
    expect(organiser.state.tables.map(({ code }) => code)).toEqual(tables.map(({ code }) => code));
    expect(organiser.state.standings.reduce((sum, { points }) => sum + points, 0)).toBeCloseTo(400, 0);
    await eventually(() => guests.every(({ tables }) => tables[0].state.replay));
  });
});
