import { readFileSync } from "node:fs";
import { errorInEnglish, inEnglish, warningsOf } from "../src/english.ts";
import { readPack } from "../src/reader/index.ts";

/** Reads a string as pasted text and bytes as a file. Pairs come back as arrays, to compare with the tables here. */
export async function read(input, { fileName, ...options } = {}) {
  const reading = await readPack(
    typeof input === "string" ? { text: input } : { bytes: input, fileName },
    options,
  );
  if (reading.error) return { error: errorInEnglish(reading.error) };
  return {
    ...reading,
    error: reading.problem && errorInEnglish(reading.problem),
    notices: reading.notices.map(inEnglish),
    pairs: reading.pairs.map(({ name, meaning }) => [name, meaning]),
    warnings: warningsOf(reading),
    remarks: reading.entries.flatMap(({ row, omission, doubt }) =>
      omission || doubt ? `${row} ${omission ?? doubt}` : [],
    ),
  };
}

export function readFixture(fileName, options = {}) {
  return read(readFileSync(new URL(`fixtures/${fileName}`, import.meta.url)), { fileName, ...options });
}
