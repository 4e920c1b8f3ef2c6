import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { pipeline } from "node:stream/promises";
import { refusal } from "@matchtable/protocol";
import type { RequestHandler } from "express";
import type { Services } from "../services.ts";
import { copyStore } from "../store/backup.ts";
import { withPartial } from "../store/partial-files.ts";
import { freeBytes } from "../store/sqlite/data-folder.ts";
import { backupName } from "../upkeep/scheduled-backups.ts";
import { Refused } from "./errors.ts";

/** The copy must not fill the disk that moves are written to. */
const SPARE_BYTES = 50_000_000;

/** Copies the store to a file, sends that, and deletes it. One at a time. */
export function backupDownload({ settings, store }: Services): RequestHandler {
  const folder = settings.DATABASE_URL ? tmpdir() : settings.DATA_DIR;
  let busy = false;
  return async (_request, response) => {
    const gone = new AbortController();
    response.on("close", () => gone.abort());
    if (freeBytes(folder) < (await store.space()).bytes + SPARE_BYTES)
      throw new Refused(refusal("no-room-for-backup"));
    if (busy) throw new Refused(refusal("backup-under-way"));
    busy = true;
    try {
      await withPartial(folder, "matchtable-download", async (file) => {
        await copyStore(settings, file, gone.signal);
        response.attachment(backupName()).set("Content-Length", `${(await stat(file)).size}`);
        await pipeline(createReadStream(file), response);
      });
    } catch (error) {
      if (!gone.signal.aborted) throw error;
    } finally {
      busy = false;
    }
  };
}
