import { accessSync, constants, existsSync, mkdirSync, statfsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { StartError } from "../../settings.ts";

const SQLITE_BUSY = 5;

export function sqlitePath(dataDir: string): string {
  return join(dataDir, "matchtable.sqlite");
}

function lockPath(dataDir: string): string {
  return join(dataDir, "matchtable.lock");
}

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export function storeBytes(path: string): number {
  const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  return sizeOf(path) + sizeOf(`${path}-wal`);
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/** Why this user cannot keep files in a folder, with the remedy, or undefined if they can. It changes nothing. */
export function folderProblem(given: string): string | undefined {
  const folder = resolve(given);
  const parent = nearestExisting(folder);
  if (!statSync(parent).isDirectory()) return `${parent} is a file. Choose a folder.`;
  const files = [lockPath(folder), ...["", "-wal", "-shm"].map((ending) => sqlitePath(folder) + ending)];
  for (const path of [parent, ...files.filter(existsSync)]) {
    try {
      accessSync(path, constants.R_OK | constants.W_OK);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EROFS")
        return `${path} is on a read-only file system. Mount it for writing, or choose another folder.`;
      const [uid, gid] = [process.getuid?.(), process.getgid?.()];
      if (uid === undefined)
        return `This user may not write to ${path}. Allow that, or choose another folder.`;
      const remedy = `${parent === folder ? "" : `mkdir -p ${folder}; `}chown -R ${uid}:${gid} ${folder}; chmod -R u+rwX ${folder}`;
      return `User ${uid} may not write to ${path}, which is user ${statSync(path).uid}'s. As root (with Docker, on the host's folder) run: ${remedy}`;
    }
  }
  return undefined;
}

/** What has happened to a store that was here, if it has gone. Ask before `claimFolder`. */
export function lossIn(dataDir: string): string | undefined {
  const path = sqlitePath(dataDir);
  const size = existsSync(path) ? statSync(path).size : undefined;
  if (size || (size === undefined && !existsSync(lockPath(dataDir)))) return undefined;
  return `${path} is ${size === 0 ? "empty" : "missing"}, so any tables that it held are gone. To get them back, stop the server and run: matchtable restore BACKUP`;
}

/**
 * Makes the folder this process's alone, until the returned function is called. The lock is the system's, on a file
 * that stays empty, so a crash leaves nothing to clean up. Throws `StartError`.
 */
export function claimFolder(dataDir: string): () => void {
  const problem = folderProblem(dataDir);
  if (problem) throw new StartError(`DATA_DIR: ${problem}`);
  let lock: DatabaseSync | undefined;
  try {
    mkdirSync(dataDir, { recursive: true });
    // A server that was killed an instant ago may not have let go yet.
    lock = new DatabaseSync(lockPath(dataDir), { timeout: 500 });
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return () => lock?.isOpen && lock.close();
  } catch (error) {
    lock?.close();
    throw new StartError(
      (error as { errcode?: number }).errcode === SQLITE_BUSY
        ? `DATA_DIR: Another Matchtable is using ${resolve(dataDir)}. Stop it, or choose another folder.`
        : `DATA_DIR: Cannot use ${resolve(dataDir)}: ${(error as Error).message}.`,
    );
  }
}
