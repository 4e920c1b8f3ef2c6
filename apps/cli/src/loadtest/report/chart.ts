import type { TimelinePoint } from "./report.ts";

export interface Chart {
  readonly title: string;
  /** At most three. A line has a gap where it gives undefined. */
  readonly lines: Readonly<Record<string, (point: TimelinePoint) => number | undefined>>;
}

const PLOT = { left: 52, right: 468, top: 12, bottom: 196 } as const;
const MOST_TICKS = 5;
const MOST_DOTS = 40;

/** Round values from 0 to at least `most`. */
function ticksTo(most: number): number[] {
  const rough = Math.max(most, 1) / MOST_TICKS;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const length = Math.ceil(Math.max(most, 1) / step) + 1;
  return Array.from({ length }, (_, index) => Number((index * step).toPrecision(6)));
}

/** A figure with an inline SVG, or nothing if no line has a value. The shaded part is the ramp. */
export function chartOf({ title, lines }: Chart, timeline: readonly TimelinePoint[]): string {
  const series = Object.entries(lines)
    .map(([name, read]) => ({ name, values: timeline.map(read) }))
    .filter(({ values }) => values.some((value) => value !== undefined));
  if (series.length === 0) return "";
  const most = series.flatMap(({ values }) => values).reduce((a: number, b) => Math.max(a, b ?? 0), 0);
  const levels = ticksTo(most);
  const end = Math.max(1, timeline.at(-1)?.second ?? 0);
  const x = (second: number): number => Math.round(PLOT.left + (second / end) * (PLOT.right - PLOT.left));
  const y = (value: number): number =>
    Math.round(PLOT.bottom - (value / (levels.at(-1) as number)) * (PLOT.bottom - PLOT.top));

  const rampWidth = x(timeline.findLast(({ measured }) => !measured)?.second ?? 0) - PLOT.left;
  const ramp = `<rect x="${PLOT.left}" y="${PLOT.top}" width="${rampWidth}" height="${PLOT.bottom - PLOT.top}"/>`;
  const grid = levels.map(
    (level) =>
      `<line x1="${PLOT.left}" x2="${PLOT.right}" y1="${y(level)}" y2="${y(level)}"/>` +
      `<text x="${PLOT.left - 6}" y="${y(level) + 4}" text-anchor="end">${level.toLocaleString("en")}</text>`,
  );
  const times = ticksTo(end)
    .filter((second) => second <= end)
    .map(
      (second) => `<text x="${x(second)}" y="${PLOT.bottom + 18}" text-anchor="middle">${second} s</text>`,
    );
  const paths = series.map(({ values }, index) => {
    const points = timeline.map(({ second }, at) => {
      const value = values[at];
      return value === undefined ? undefined : `${x(second)} ${y(value)}`;
    });
    const line = points.map((point, at) => (point ? `${points[at - 1] ? "L" : "M"}${point}` : "")).join("");
    // A point between two gaps would not show as part of a line.
    const dots = points.filter((point, at) => point && (points.length <= MOST_DOTS || !points[at - 1]));
    const marks = dots.map((point) => `M${point}h0`).join("");
    return `<path class="line${index}" d="${line}"/><path class="line${index} dots" d="${marks}"/>`;
  });
  const legend = series.map(
    ({ name }, index) =>
      `<span><svg viewBox="0 0 24 8" aria-hidden="true"><path class="line${index}" d="M1 4H23"/></svg>${name}</span>`,
  );
  return `<figure><figcaption><b>${title}</b>${legend.length > 1 ? legend.join("") : ""}</figcaption>
<svg viewBox="0 0 488 222" role="img" aria-label="${title} over time, at most ${most}">
${[ramp, ...grid, ...times, ...paths].join("\n")}
</svg></figure>`;
}
