/** Preloaded into every server under test. It reports usage when asked, and exits when the benchmark does. */

export interface Usage {
  /** User and system time of all the process's threads. */
  readonly cpuUs: number;
  readonly heapBytes: number;
  readonly peakResidentBytes: number;
}

process.on("message", ({ collect }: { collect: boolean }) => {
  if (collect) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { heapUsed } = process.memoryUsage();
  const peakResidentBytes = process.resourceUsage().maxRSS * 1024;
  process.send?.({ cpuUs: user + system, heapBytes: heapUsed, peakResidentBytes } satisfies Usage);
});

process.on("disconnect", () => process.exit(0));
