import { setImmediate } from "node:timers";
import { setTimeout as sleep } from "node:timers/promises";

/** How long other work may keep a move waiting. */
const SLICE_MS = 1;
/** A loop that is saturated with moves still gives other work this share of its time, or nobody could join. */
const LEAST_SHARE = 1 / 3;
/** How long other work waits for a move's commit. */
const COMMIT_WAIT_MS = 4;

const waiting: (() => void)[] = [];
let due = false;
let commitsUnderWay = 0;
let latestCommit: Promise<void> | undefined;

function nextSlice(): void {
  due = true;
  setImmediate(runSlice, performance.now());
}

async function runSlice(askedAt: number): Promise<void> {
  // With several under way there is hardly ever a gap to wait for.
  if (commitsUnderWay === 1) {
    await Promise.race([latestCommit, sleep(COMMIT_WAIT_MS)]);
    await new Promise(setImmediate);
  }
  const began = performance.now();
  const until = began + Math.max(SLICE_MS, (began - askedAt) * LEAST_SHARE);
  do {
    queueMicrotask(waiting.shift() as () => void);
    // A tick that is asked for among promise jobs comes after all of them, so the time that they take is counted.
    await new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));
  } while (waiting.length > 0 && performance.now() < until);
  due = false;
  if (waiting.length > 0) nextSlice();
}

/**
 * Runs a short job in its turn, with the sockets read between slices of such jobs. All that is not a player's move
 * goes through here: HTTP, new sockets, spectators and the reading of logs.
 */
export function inBackground(job: () => void): void {
  waiting.push(job);
  if (!due) nextSlice();
}

function committed(): void {
  commitsUnderWay--;
}

/** Holds the background back while a move is stored, so that the loop is free to tell of it. */
export function aheadOfBackground(commit: Promise<unknown>): void {
  commitsUnderWay++;
  latestCommit = commit.then(committed, committed);
}

export function backgroundTurn(): Promise<void> {
  return new Promise(inBackground);
}

/** Takes a turn in the background at first, and again whenever it has used a slice. */
export async function forEachInSlices<Item>(
  items: Iterable<Item>,
  visit?: (item: Item) => void,
): Promise<void> {
  await backgroundTurn();
  let until = performance.now() + SLICE_MS;
  for (const item of items) {
    visit?.(item);
    if (performance.now() < until) continue;
    await backgroundTurn();
    until = performance.now() + SLICE_MS;
  }
}
