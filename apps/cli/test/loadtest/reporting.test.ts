import { expect, test } from "vitest";
import { shareOf } from "../../src/loadtest/plan.ts";
import { htmlOf } from "../../src/loadtest/report/html.ts";
import { failuresOf } from "../../src/loadtest/report/report.ts";
import { ReportBuilder } from "../../src/loadtest/report/report-builder.ts";
import { summaryOf } from "../../src/loadtest/report/text.ts";
import { Meter } from "../../src/loadtest/worker/meter.ts";

const PLAN = {
  url: "http://127.0.0.1/",
  game: "memory",
  tables: 7,
  players: 2,
  spectators: 1,
  rate: 1,
  processes: 3,
};

function reportOf(...tallies: object[]) {
  const builder = new ReportBuilder(PLAN, 2);
  for (const [worker, tally] of tallies.entries())
    builder.add(worker, { ...new Meter().take(), measured: true, activeMs: 1, idleMs: 9, ...tally });
  builder.addPoint(true, undefined);
  return builder.report(2, false);
}

test("every table goes to exactly one process", () => {
  expect([0, 1, 2].map((index) => shareOf(PLAN, index).tables)).toEqual([3, 2, 2]);
});

test("percentiles span all the workers and leave out the ramp, whose errors still count", () => {
  const report = reportOf(
    { moves: 98, latencies: Array(98).fill(1), tables: 2 },
    { moves: 2, latencies: [2, 500], tables: 1 },
    { measured: false, moves: 1, latencies: [9000], errors: { "server-full": 2 } },
  );
  expect(report).toMatchObject({ tables: 3, clients: 9, moves: 100, movesPerSecond: 50, errors: 2 });
  expect(report.latencyMs).toEqual({ p50: 1, p99: 2, max: expect.closeTo(500, 0) });
  expect(failuresOf(report, 2)).toEqual(["2 errors"]);
  expect(failuresOf(report, 1.9)).toHaveLength(2);
});

test("--max-p99 is not passed by timing nothing", () => {
  expect(failuresOf(reportOf({}), undefined)).toEqual([]);
  expect(failuresOf(reportOf({}), 100)).toHaveLength(1);
});

test.each(["timers", "pings"])("--max-p99 is missed by slow %s, however quick the moves", (kind) => {
  expect(failuresOf(reportOf({ latencies: [1], [kind]: [200] }), 100)).toEqual([
    expect.stringContaining(kind),
  ]);
});

test.each([
  ["one worker has no time to spare", { activeMs: 95, idleMs: 5, latencies: [1] }, true],
  ["the lateness is the generator's", { latencies: [60], lags: [50] }, true],
  ["the lateness is the server's", { latencies: [600], lags: [20] }, false],
  ["all is quick", { latencies: [1.5], lags: [1] }, false],
])("the generator is blamed, or not, when %s", (_, tally, blamed) => {
  const report = reportOf({}, tally);
  expect(summaryOf(report).includes("generator itself was the bottleneck")).toBe(blamed);
  expect(htmlOf(report, []).includes("generator itself was the bottleneck")).toBe(blamed);
});

test("the generator is blamed when its workers together fill the cores", () => {
  const half = { activeMs: 45, idleMs: 55, latencies: [900] };
  expect(reportOf(half, half).generator).toMatchObject({ busyPercent: 45, bottleneck: false });
  expect(reportOf(half, half, half, half).generator).toMatchObject({ busyPercent: 90, bottleneck: true });
});

test("a server's error code stays text in the page", () => {
  expect(htmlOf(reportOf({ errors: { "<img src=x>": 1 } }), [])).toContain("&#60;img src=x&#62; 1");
});
