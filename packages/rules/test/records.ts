import { readdirSync, readFileSync } from "node:fs";

/** Match files as released servers exported them. One is never remade: it stands for the files that people keep. */
const FOLDER = new URL("fixtures/records/", import.meta.url);

export const RECORD_FILES = readdirSync(FOLDER);

export const recordText = (name) => readFileSync(new URL(name, FOLDER), "utf8");
