const TIMEOUT_MS = 3000;

/** The figures from one request to a server's /metrics. */
export interface ServerMetrics {
  readonly at: number;
  readonly cpuSeconds: number;
  readonly moves: number;
  readonly residentBytes: number;
  readonly heapBytes: number;
}

/** Undefined if the server does not give them, which a load test can do without. */
export async function fetchMetrics(
  url: string,
  adminToken: string | undefined,
): Promise<ServerMetrics | undefined> {
  if (!adminToken) return undefined;
  try {
    const response = await fetch(new URL("metrics", url), {
      headers: { authorization: `Bearer ${adminToken}` },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const text = await response.text();
    const figure = (name: string): number => Number(new RegExp(`^${name} (\\S+)$`, "m").exec(text)?.[1]);
    const metrics = {
      at: performance.now(),
      cpuSeconds: figure("process_cpu_seconds_total"),
      moves: figure("matchtable_moves_total"),
      residentBytes: figure("process_resident_memory_bytes"),
      heapBytes: figure("nodejs_heap_size_used_bytes"),
    };
    return Object.values(metrics).some(Number.isNaN) ? undefined : metrics;
  } catch {
    return undefined;
  }
}

/** As a percentage of one core. */
export function cpuPercent(from: ServerMetrics, to: ServerMetrics): number {
  return ((to.cpuSeconds - from.cpuSeconds) * 100_000) / (to.at - from.at);
}
