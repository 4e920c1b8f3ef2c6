import { type Chart, chartOf } from "./chart.ts";
import type { Report } from "./report.ts";
import { BOTTLENECK, headline, reportRows, verdict } from "./text.ts";

const CHARTS: readonly Chart[] = [
  { title: "Moves a second", lines: { moves: (point) => point.movesPerSecond } },
  {
    title: "Latency, ms",
    lines: {
      p50: ({ latencyMs }) => latencyMs?.p50,
      p99: ({ latencyMs }) => latencyMs?.p99,
      max: ({ latencyMs }) => latencyMs?.max,
    },
  },
  { title: "Connected clients", lines: { clients: (point) => point.clients } },
  {
    title: "Faults so far",
    lines: { errors: (point) => point.errors, desyncs: (point) => point.desyncs },
  },
  {
    title: "Load, %",
    lines: { generator: (point) => point.generatorBusyPercent, server: ({ server }) => server?.cpuPercent },
  },
  {
    title: "Server memory, MB",
    lines: { resident: ({ server }) => server?.residentMb, heap: ({ server }) => server?.heapMb },
  },
];

const STYLE = `
:root { color-scheme: light dark; --faint: light-dark(#5b6470, #a3acb8); --rule: light-dark(#dde1e6, #363c45) }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 66rem; margin: 2rem auto; padding: 0 1rem;
  color: light-dark(#1b2027, #e8ebef); background: light-dark(#fff, #14171c); overflow-wrap: anywhere }
h1 { margin: 0; font-size: 1.6rem }
.note, dt { color: var(--faint) }
.verdict { padding: .6rem 1rem; border-radius: .5rem; font-weight: 600; background: light-dark(#dff3e4, #173a25) }
.failed { background: light-dark(#fbe0dd, #4d1f1b) }
.warning { background: light-dark(#fcf0cd, #443510); font-weight: 400 }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .25rem 1.5rem }
dd, figure { margin: 0 }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: 1.5rem 2rem }
figcaption { display: flex; flex-wrap: wrap; gap: 0 1rem }
figcaption svg { width: 1.5rem; margin-right: .3rem; vertical-align: middle }
text { font-size: 12px; fill: var(--faint) }
line { stroke: var(--rule) }
rect { fill: var(--rule); opacity: .45 }
path { fill: none; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
.line0 { stroke: light-dark(#1769c2, #6cb2ff) }
.line1 { stroke: light-dark(#c25a00, #ffab5e); stroke-dasharray: 6 4 }
.line2 { stroke: light-dark(#7d3fb5, #c9a0f0); stroke-dasharray: 1 4 }
.dots { stroke-width: 4; stroke-dasharray: none }`;

/** The address and the error codes come from outside. */
function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** One page that loads nothing and runs no script. */
export function htmlOf(report: Report, failures: readonly string[]): string {
  const rows = reportRows(report).map(([label, text]) => `<dt>${label}</dt><dd>${escaped(text)}</dd>`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Matchtable load test</title>
<style>${STYLE}</style>
<main>
<h1>Matchtable load test</h1>
<p class="note">${escaped(headline(report))}</p>
<p class="verdict${failures.length > 0 ? " failed" : ""}">${verdict(failures)}</p>
${report.generator.bottleneck ? `<p class="verdict warning">${BOTTLENECK}</p>` : ""}
<dl>${rows.join("\n")}</dl>
<p class="note">Latency runs from when a move was due until the last client at its table has it.
The shaded part of each chart is the ramp, which the moves and latency above leave out.</p>
<div class="charts">${CHARTS.map((chart) => chartOf(chart, report.timeline)).join("\n")}</div>
</main>
</html>
`;
}
