import { AdminApi } from "@matchtable/client/admin-api";
import { dump, lacks } from "@matchtable/testing/daemons";
import { gatheredParty } from "@matchtable/testing/party";
import { eventually } from "@matchtable/testing/suite";
import { codeOf } from "@matchtable/testing/test-server";
import { describe, expect, test } from "vitest";
import { matchVia, startNode, useBackends } from "./nodes.ts";

describe.skipIf(lacks("postgres", "redis-server"))("the operator of two processes", () => {
  const backends = useBackends();

  test("sees, tells, closes and erases through either, and is told when Redis is away", async () => {
    const nodes = await Promise.all([startNode(backends.env), startNode(backends.env)]);
    const [{ api, url, address }, other] = nodes;
    const admin = new AdminApi(url, "admin");
    const matches = [await matchVia(api), await matchVia(api)];
    const [near, far] = matches[0].address === address ? matches : matches.toReversed();
    expect([near.address, far.address]).toEqual([address, other.address]);
    expect(await admin.health()).toMatchObject({
      now: { people: 4, tables: 2, moves: 8 },
      processes: [{}, {}],
      store: { kind: "postgres", ok: true },
      clusterOk: true,
    });
    expect((await admin.tables({ q: "GUEST", status: "playing" })).tables).toMatchObject([
      { connected: 2 },
      { connected: 2 },
    ]);
    await admin.announce({ text: "Soon" });
    await eventually(() => matches.every(({ host }) => host.state.serverAnnouncement?.text === "Soon"));

    const party = await gatheredParty(api, 6, { name: "Forgotten", tableSize: 2 });
    await admin.allowNewTables(false);
    expect(await codeOf(other.api.create({ game: "memory", name: "Late" }))).toBe("new-tables-off");
    await party.send({ type: "startRound" });
    const isStored = (text) => dump(backends.env.DATABASE_URL).includes(Buffer.from(text).toString("hex"));
    expect(isStored("Forgotten")).toBe(true);
    expect((await admin.erase(party.code)).erased).toHaveLength(4);
    expect(isStored("Forgotten")).toBe(false);

    await new AdminApi(other.url, "admin").close(near.code);
    expect(await eventually(() => near.host.ending?.code)).toBe("table-closed");
    expect(await admin.erase(far.code)).toMatchObject({ cleared: true });
    expect(await eventually(() => far.host.ending?.code)).toBe("no-such-table");
    expect(dump(backends.env.DATABASE_URL)).not.toContain(far.code);
    expect(await new Response((await admin.backup()).content).text()).toMatch(
      new RegExp(`^SQLite format 3.*${near.code}`, "s"),
    );

    await backends.redis.stop();
    expect(await admin.health()).toMatchObject({ processes: [{}], clusterOk: false });
    expect(await codeOf(admin.announce({ text: "Now" }))).toBe("cluster-unavailable");
  });
});
