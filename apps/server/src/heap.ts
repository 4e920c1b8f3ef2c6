import { constants, type NodeGCPerformanceDetail, PerformanceObserver } from "node:perf_hooks";
import { getHeapSpaceStatistics, getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** Both of its halves. V8 would let it reach four times this. */
const NURSERY_BYTES = 32 * 1024 * 1024;
/** The old space may grow by so many bytes between full collections, or by so many percent if that is more. */
const SLACK = { bytes: 80 * 1024 * 1024, percent: 55 };

function isFull(collection: object): boolean {
  return (
    (collection as { detail: NodeGCPerformanceDetail }).detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR
  );
}

function limitGrowth(): void {
  const percent = Math.max(SLACK.percent, (100 * SLACK.bytes) / getHeapStatistics().used_heap_size);
  setFlagsFromString(`--heap-growing-percent=${Math.round(percent)}`);
}

/**
 * A table's state outlives V8's nursery and is then replaced, so every move leaves old garbage, and on a machine
 * with memory to spare V8 would hold several times the live heap. The flags are the whole process's,
 * so each program that runs a server calls this, once.
 */
export function keepHeapSmall(): void {
  limitGrowth();
  // A limit is set by a full collection, and the last was before that flag.
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  // V8 would otherwise take states for long-lived, and make them in the old space from the start.
  setFlagsFromString("--no-allocation-site-pretenuring");
  // Shared between threads, collecting the nursery pauses a third less and takes more CPU in all.
  setFlagsFromString("--no-parallel-scavenge");
  // The nursery's limit can only be given on Node's command line, so it is held by stopping its growth.
  let held = false;
  new PerformanceObserver((collections) => {
    if (collections.getEntries().some(isFull)) limitGrowth();
    const nursery = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space");
    const full = (nursery?.space_size ?? 0) >= NURSERY_BYTES;
    if (full !== held) setFlagsFromString(`--semi-space-growth-factor=${full ? 1 : 2}`);
    held = full;
  }).observe({ type: "gc" });
}
