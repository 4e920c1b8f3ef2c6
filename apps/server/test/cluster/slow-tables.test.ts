import { lacks } from "@matchtable/testing/daemons";
import { startPushService } from "@matchtable/testing/push-service";
import { slowTable } from "@matchtable/testing/slow-table";
import { eventually } from "@matchtable/testing/suite";
import { describe, expect, onTestFinished, test } from "vitest";
import { addressFor, connect, startNode, useBackends } from "./nodes.ts";

describe.skipIf(lacks("postgres", "redis-server"))("a slow table on two processes", () => {
  const backends = useBackends();

  test("meets its clock and notifies once, after the process that had it is killed", async () => {
    const service = await startPushService();
    onTestFinished(() => service.close());
    const env = { ...backends.env, PUSH_HOSTS: service.host };
    const nodes = await Promise.all([startNode(env), startNode(env)]);
    const [first, second] = await Promise.all(nodes.map(({ api }) => api.pushKey()));
    expect(first).toEqual(second);
    const { api } = nodes[0];
    const players = await slowTable({
      create: async (body) => connect(api, await api.create({ name: "Host", ...body })),
      join: async (code, body) => connect(api, await api.join(code, body)),
    });
    const [host, { code, token }] = players;
    const { subscription, received } = service.newBrowser();
    await api.subscribe(code, token, subscription);
    const [doomed, other] = nodes[0].address === (await addressFor(api, host)) ? nodes : nodes.toReversed();
    await host.send({ type: "setSettings", settings: { turnSeconds: 5 } });
    for (const player of players) player.close();
    await doomed.stop("SIGKILL");

    await eventually(async () => received.length > 0 && (await other.tables()) === 0);
    expect((await other.api.table(code)).turn).toBeGreaterThan(host.state.turn);
    expect(received).toMatchObject([{ message: { type: "turn", code }, vapid: first }]);
  });
});
