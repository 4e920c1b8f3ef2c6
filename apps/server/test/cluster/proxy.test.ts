import { Api } from "@matchtable/client";
import { freePort, lacks, startCaddy } from "@matchtable/testing/daemons";
import { eventually } from "@matchtable/testing/suite";
import { codeOf } from "@matchtable/testing/test-server";
import { describe, expect, onTestFinished, test } from "vitest";
import { addressFor, matchVia, playSome, rejoined, sights, startNode, useBackends } from "./nodes.ts";

describe.skipIf(lacks("postgres", "redis-server", "caddy"))("behind Caddy on one port", () => {
  const backends = useBackends();

  async function startAll(path: string) {
    const port = await freePort();
    const base = `127.0.0.1:${port}${path}`;
    const ports = [`${await freePort()}`, `${await freePort()}`];
    const start = (index: number) =>
      startNode({
        ...backends.env,
        PORT: ports[index] as string,
        PUBLIC_URL: `http://${base}`,
        PUBLIC_ADDRESS: `${base}server${index + 1}/`,
        TRUST_PROXY: "1",
      });
    const nodes = await Promise.all([start(0), start(1)]);
    const caddy = await startCaddy(port, ports);
    onTestFinished(caddy.close);
    const api = new Api(`http://${base}`);
    const matches = [await matchVia(api), await matchVia(api)];
    expect(matches.map(({ address }) => address).sort()).toEqual([`${base}server1`, `${base}server2`]);
    return { api, base, caddy, nodes, matches, start };
  }

  test("restarting the processes one by one ends no game", async () => {
    const { api, nodes, matches, start } = await startAll("/");
    const everyone = matches.flatMap(({ players }) => players);
    for (const [index, node] of nodes.entries()) {
      const before = sights(everyone);
      const addresses = await Promise.all(everyone.map((player) => addressFor(api, player)));
      const back = rejoined(everyone.filter((_, at) => `${addresses[at]}/` === node.address));
      expect(await node.stop("SIGTERM")).toBe(0);
      expect(node.output.at(-1)).toContain('"msg":"stopped"');
      expect(await back).toHaveLength(2 * (index + 1));
      expect(sights(everyone)).toEqual(before);
      const [restarted] = await Promise.all([
        start(index),
        ...matches.map(({ players }) => playSome(players)),
      ]);
      await restarted.healthy();
    }
  });

  test("under a sub-path, games outlive a killed process, and the last one's refusals get through", async () => {
    const { api, base, caddy, nodes, matches } = await startAll("/games/");
    const moved = matches
      .filter(({ address }) => address === `${base}server1`)
      .flatMap(({ players }) => players);
    const before = sights(moved);
    await Promise.all([rejoined(moved), nodes[0].stop("SIGKILL")]);
    expect(sights(moved)).toEqual(before);
    for (const { players } of matches) await playSome(players);

    await backends.postgres.stop();
    // Caddy logs a failed check before it acts on it, so the second shows that it has no healthy server left.
    await eventually(() => caddy.output().split("status code out of tolerances").length > 2);
    expect(await codeOf(api.create({ game: "memory", name: "Host" }))).toBe("store-unavailable");
  });
});
