/** Far longer than any work holds the process. */
const FREEZE_MS = 5000;
const LOOK_MS = 500;

let frozenMs = 0;
let seenAt = 0;
let onThaw: (() => void) | undefined;

/** The process's clock, less the times when it was frozen: stopped, swapped out or in a paused machine. */
export const runningTime = {
  now(): number {
    const now = performance.now();
    if (onThaw && now - seenAt >= FREEZE_MS) {
      frozenMs += now - seenAt;
      setImmediate(onThaw);
    }
    seenAt = now;
    return now - frozenMs;
  },
};

/** Freezes are noticed only from now until the returned function is called. `thawed` is called after each. */
export function watchForFreezes(thawed: () => void): () => void {
  runningTime.now();
  onThaw = thawed;
  const timer = setInterval(runningTime.now, LOOK_MS);
  return () => {
    clearInterval(timer);
    onThaw = undefined;
  };
}
