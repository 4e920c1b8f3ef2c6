import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { LOW_DISK_BYTES } from "@matchtable/protocol/admin";
import {
  damageIn,
  folderProblem,
  freeBytes,
  lossIn,
  type StoreSettings,
  sqlitePath,
} from "@matchtable/server";
import { sizeText } from "../size-text.ts";
import { type Finding, findingsOf } from "./finding.ts";

const { ok, note, problem } = findingsOf("Data folder");

export const NO_FOLDER = note(
  "There is no store here. To check one, run this where the server runs, with its DATA_DIR.",
);

/** It changes no data, and works beside a running server. */
export function checkDataFolder({ DATA_DIR, DATABASE_URL }: StoreSettings): Finding {
  if (DATABASE_URL) return note("The store is PostgreSQL, so no folder is used.");
  const [folder, store] = [resolve(DATA_DIR), sqlitePath(DATA_DIR)];
  const unusable = folderProblem(folder) ?? lossIn(folder);
  if (unusable) return problem(unusable);
  if (!existsSync(store)) return NO_FOLDER;
  const damage = damageIn(store);
  if (damage)
    return problem(`The store is damaged (${damage}). Stop the server and run: matchtable restore BACKUP`);
  const free = freeBytes(folder);
  return free < LOW_DISK_BYTES
    ? problem(
        `The disk of ${folder} has only ${sizeText(free)} free. Make room, since a full one refuses every move.`,
      )
    : ok(`${folder} is writable, its store is whole, and ${sizeText(free)} is free.`);
}
