import { readdirSync, rmSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";

const PARTIAL = /^(.+)\.(\d+)\.partial(-journal|-wal|-shm)?$/;
const inUse = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Deletes what processes that were killed left unfinished, of the files whose names start like this. */
export function removeAbandoned(folder: string, start: string): void {
  for (const file of readdirSync(folder)) {
    const [, name, pid] = PARTIAL.exec(file) ?? [];
    if (!name?.startsWith(start)) continue;
    // In a container, every run has the same process id.
    const kept = Number(pid) === process.pid ? inUse.has(join(folder, name)) : isRunning(Number(pid));
    if (!kept) rmSync(join(folder, file), { force: true });
  }
}

/** Lends an empty file, and afterwards deletes whatever is left of it. */
export async function withPartial<Outcome>(
  folder: string,
  name: string,
  work: (partial: string) => Promise<Outcome>,
): Promise<Outcome> {
  const target = join(folder, name);
  const partial = `${target}.${process.pid}.partial`;
  removeAbandoned(folder, name);
  // A copy of the store holds the seeds of matches in play, so only its owner may read it.
  await (await open(partial, "wx", 0o600)).close();
  inUse.add(target);
  try {
    return await work(partial);
  } finally {
    inUse.delete(target);
    for (const ending of ["", "-journal", "-wal", "-shm"]) rmSync(partial + ending, { force: true });
  }
}
