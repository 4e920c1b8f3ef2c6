import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { daemon, freePort, lacks } from "../../packages/testing/daemons.ts";
import { moveFor } from "../../packages/testing/play.ts";
import { eventually, newFolder, tempFolder } from "../../packages/testing/suite.ts";
import { accepted, startTestServer } from "../../packages/testing/test-server.ts";

const shipped = (name: string) => join(import.meta.dirname, "../monitoring", name);
const dashboard = JSON.parse(readFileSync(shipped("grafana-dashboard.json"), "utf8"));
const ADMIN_TOKEN = "a-token-for-the-monitoring-test";

describe.skipIf(lacks("prometheus", "promtool"))("with a real Prometheus", () => {
  let server: Awaited<ReturnType<typeof startTestServer>>;
  let prometheus: Awaited<ReturnType<typeof daemon>>;
  let address: string;

  async function ask(path: string, parameters = {}) {
    const answer = await fetch(`http://${address}/api/v1/${path}?${new URLSearchParams(parameters)}`);
    const { data, error } = await answer.json();
    if (error) throw new Error(error);
    return data;
  }
  const valuesOf = async (query: string) =>
    (await ask("query", { query })).result.map(({ value }) => Number(value[1]));
  const alerts = async () => (await ask("rules")).groups.flatMap(({ rules }) => rules);

  beforeAll(async () => {
    server = await startTestServer({ env: { ADMIN_TOKEN } });
    const folder = newFolder();
    const config = readFileSync(shipped("prometheus.yml"), "utf8")
      .replaceAll("15s", "200ms")
      .replace("localhost:2567", new URL(server.url).host);
    writeFileSync(join(folder, "prometheus.yml"), config);
    writeFileSync(join(folder, "admin-token"), `${ADMIN_TOKEN}\n`);
    copyFileSync(shipped("alerts.yml"), join(folder, "alerts.yml"));
    address = `127.0.0.1:${await freePort()}`;
    const flags = [
      `--web.listen-address=${address}`,
      "--config.file=prometheus.yml",
      "--storage.tsdb.path=db",
    ];
    prometheus = await daemon(["prometheus", ...flags], "ready to receive web requests", folder, "SIGKILL");
    await vi.waitUntil(async () => (await valuesOf("up"))[0] === 1, { interval: 200, timeout: 60_000 });
  });
  afterAll(() => Promise.all([prometheus?.close(), server?.close()]));

  test("every series that an alert reads exists before anything has gone wrong", async () => {
    const rules = await alerts();
    expect(rules.map(({ name }) => name).sort()).toEqual(Object.keys(TROUBLE).sort());
    for (const { query, state } of rules) {
      const [selector] = /\w+\{.*\}/.exec(query);
      const codes = /code=~?"(.*?)"/.exec(selector)?.[1].split("|");
      const found = await valuesOf(selector);
      expect(found.length, selector).toBeGreaterThanOrEqual(codes?.length ?? 1);
      expect(state).toBe("inactive");
    }
  });

  test("every query of the dashboard gives a number while people play", async () => {
    const queries = dashboard.panels.flatMap(({ targets }) =>
      targets.map(({ expr }) => expr.replace("$instance", ".*").replace(/\$__(rate_interval|range)/, "1m")),
    );
    expect(queries.length).toBeGreaterThan(10);
    await vi.waitFor(
      async () => {
        const host = await server.create({ game: "memory" });
        await host.send({ type: "resume" });
        await host.send({ type: "start" });
        await eventually(() => host.state.awaiting.includes(0));
        await accepted(host.play(moveFor(host.state, 0)));
        for (const query of queries) {
          const values = await valuesOf(query);
          expect(values.length > 0 && values.every(Number.isFinite), query).toBe(true);
        }
      },
      { interval: 500, timeout: 20_000 },
    );
  });

  /** For each alert, the series of a bad half hour and of a good one, a minute to a sample. */
  const refused = (code: string) => ({ [`matchtable_refusals_total{code="${code}",`]: ["0+1x30", "7x30"] });
  const TROUBLE = {
    MatchtableDown: { "up{": ["0x30", "1x28 0 0"] },
    MatchtableRestarting: { "process_start_time_seconds{": ["0+60x30", "0x25 1500x5"] },
    MatchtableCannotSave: refused("store-unavailable"),
    MatchtableFault: refused("server-error"),
    MatchtableFull: refused("server-full"),
    MatchtableSlowMoves: {
      'matchtable_move_seconds_bucket{le="0.25",': ["0+90x30", "0+100x30"],
      'matchtable_move_seconds_bucket{le="1",': ["0+100x30", "0+100x30"],
      'matchtable_move_seconds_bucket{le="+Inf",': ["0+100x30", "0+100x30"],
    },
    MatchtableOverloaded: { "matchtable_event_loop_lag_seconds{": ["0.3x30", "0.01x28 2 0.01"] },
  };

  test("each alert fires on its own trouble, and none on a passing hiccup", () => {
    const tests = Object.entries(TROUBLE).flatMap(([alert, series]) =>
      [[{ labels: `{alertname="${alert}"}`, value: 1 }], []].map((firing, good) => ({
        name: `${alert}, ${good ? "good" : "bad"}`,
        interval: "1m",
        input_series: Object.entries(series).map(([start, values]) => ({
          series: `${start}job="matchtable"}`,
          values: values[good],
        })),
        promql_expr_test: [
          {
            expr: 'count by (alertname) (ALERTS{alertstate="firing"})',
            eval_time: "30m",
            exp_samples: firing,
          },
        ],
      })),
    );
    const file = join(tempFolder(), "tests.json");
    writeFileSync(file, JSON.stringify({ rule_files: [shipped("alerts.yml")], tests }));
    expect(execFileSync("promtool", ["test", "rules", file], { encoding: "utf8" })).toContain("SUCCESS");
  });
});
