import type { Percentiles } from "./histogram.ts";
import { counted, type Report, type TimelinePoint } from "./report.ts";

export function figure(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 });
}

function percentilesText({ p50, p99, max }: Percentiles): string {
  return max === 0 ? "none timed" : `p50 ${figure(p50)} ms, p99 ${figure(p99)} ms, max ${figure(max)} ms`;
}

export function progressLine(point: TimelinePoint): string {
  const { second, measured, clients, movesPerSecond, latencyMs, errors, desyncs } = point;
  return [
    `${second.toFixed(0).padStart(4)} s ${measured ? "run " : "ramp"}`,
    counted(clients, "client"),
    `${figure(movesPerSecond)} moves/s`,
    ...(latencyMs ? [`p99 ${figure(latencyMs.p99)} ms`] : []),
    counted(errors, "error"),
    counted(desyncs, "desync"),
  ].join("  ");
}

export function headline({ game, tables, clients, seconds, interrupted, url }: Report): string {
  const load = `${counted(tables, "table")} of ${game}, ${counted(clients, "client")}`;
  return `${load}, for ${figure(seconds)} s${interrupted ? " (interrupted)" : ""} at ${url}`;
}

/** The figures of a run, as label and text. */
export function reportRows(report: Report): (readonly [string, string])[] {
  const { moves, movesPerSecond, rate, tables, matches, rejoins, errors, generator, server } = report;
  const codes = Object.entries(report.errorsByCode).map(([code, count]) => `${code} ${count}`);
  const pace = `${figure(movesPerSecond)} a second of ${figure(rate * tables)} asked for`;
  const perMove = server?.cpuUsPerMove === undefined ? "" : `, ${figure(server.cpuUsPerMove)} µs a move`;
  const workers = counted(generator.processes, "process", "processes");
  const rows = {
    Moves: `${figure(moves)}: ${pace}, ${counted(matches, "match", "matches")} finished`,
    Latency: percentilesText(report.latencyMs),
    Timers: report.timerMs.max > 0 && percentilesText(report.timerMs),
    Pings: percentilesText(report.pingMs),
    Joining: percentilesText(report.joinMs),
    Dealing: report.party?.dealMs.map((ms, index) => `round ${index + 1} in ${figure(ms)} ms`).join(", "),
    Rejoining: rejoins > 0 && `${counted(rejoins, "time")}: ${percentilesText(report.rejoinMs)}`,
    Errors: errors > 0 ? `${figure(errors)}: ${codes.join(", ")}` : "0",
    Desyncs: `${figure(report.desyncs)} in ${counted(report.comparisons, "comparison")} and ${counted(report.audited, "audited view")}`,
    Server:
      server &&
      `${figure(server.cpuPercent)}% of a core${perMove}, ${figure(server.peakResidentMb)} MB at most`,
    Generator: `${workers}, ${figure(generator.busyPercent)}% busy, p99 lag ${figure(generator.lagMs.p99)} ms`,
  };
  return Object.entries(rows).flatMap(([label, text]) => (text ? [[label, text] as const] : []));
}

export const BOTTLENECK =
  "The generator itself was the bottleneck, so the latency overstates the server's. " +
  "Give it more --processes if there are cores to spare, or a machine of its own.";

export function verdict(failures: readonly string[]): string {
  return failures.length > 0 ? `Failed: ${failures.join("; ")}.` : "Passed.";
}

export function summaryOf(report: Report): string {
  const rows = reportRows(report).map(([label, text]) => `  ${label.padEnd(11)}${text}`);
  return [headline(report), "", ...rows, "", ...(report.generator.bottleneck ? [BOTTLENECK] : []), ""].join(
    "\n",
  );
}
