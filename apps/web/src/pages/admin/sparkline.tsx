import type { VNode } from "preact";

const MINUTE_MS = 60_000;
const HEIGHT = 20;
/** So that a server's first minutes are not drawn as wide as hours. */
const LEAST_MINUTES = 30;

/** A bar for each minute, on a scale from nothing to the greatest. Its tile says the same in words. */
export function Sparkline({
  points,
}: {
  readonly points: readonly (readonly [at: number, value: number])[];
}): VNode {
  const last = points.at(-1)?.[0] ?? 0;
  const width = Math.max(LEAST_MINUTES, (last - (points[0]?.[0] ?? 0)) / MINUTE_MS + 1);
  const most = Math.max(1, ...points.map(([, value]) => value));
  const bars = points.map(
    ([at, value]) =>
      `M${width - (last - at) / MINUTE_MS} ${HEIGHT}v${(-HEIGHT * value) / most}h-1V${HEIGHT}z`,
  );
  return (
    <svg class="sparkline" viewBox={`0 0 ${width} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
      <path d={bars.join("")} />
    </svg>
  );
}
