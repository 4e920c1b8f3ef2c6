import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Services } from "../services.ts";
import { backUp } from "../store/backup.ts";
import { removeAbandoned } from "../store/partial-files.ts";

const HOUR_MS = 3_600_000;
/** Only files with such a name are ever deleted. The names sort by time. */
const SCHEDULED = /^matchtable-\d{8}T\d{6}Z\.sqlite$/;

export function backupName(): string {
  return `matchtable-${new Date().toISOString().replace(/[-:]|\.\d+/g, "")}.sqlite`;
}

async function backupsIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names
    .filter((name) => SCHEDULED.test(name))
    .sort()
    .map((name) => join(folder, name));
}

/** When the newest scheduled backup was made, in wall-clock milliseconds, or 0 if there is none. */
export async function lastBackupAt(folder: string): Promise<number> {
  const newest = (await backupsIn(folder)).at(-1);
  return newest ? Math.round((await stat(newest)).mtimeMs) : 0;
}

/** Goes by the files, so that restarts neither skip a backup nor use up the number kept. */
export async function backUpIfDue(
  { settings, log }: Pick<Services, "settings" | "log">,
  signal?: AbortSignal,
): Promise<void> {
  const { BACKUP_DIR, BACKUP_HOURS, BACKUP_KEEP } = settings;
  if (!BACKUP_DIR) return;
  try {
    if (Date.now() - (await lastBackupAt(BACKUP_DIR)) < BACKUP_HOURS * HOUR_MS) return;
    await mkdir(BACKUP_DIR, { recursive: true });
    removeAbandoned(BACKUP_DIR, "matchtable-");
    const file = join(BACKUP_DIR, backupName());
    await backUp(settings, file, signal);
    for (const old of (await backupsIn(BACKUP_DIR)).slice(0, -BACKUP_KEEP)) await rm(old);
    log.info({ file }, "backed up");
  } catch (error) {
    if (!signal?.aborted) log.error({ reason: (error as Error).message }, "could not back up");
  }
}
