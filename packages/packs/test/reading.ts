import { readPack, warningsOf } from "../src/reader/index.ts";

/** Reads a string as pasted text and bytes as a file. Pairs come back as arrays, to compare with the tables here. */
export async function read(input, { fileName, ...options } = {}) {
  const reading = await readPack(
    typeof input === "string" ? { text: input } : { bytes: input, fileName },
    options,
  );
  if (reading.error) return reading;
  return {
    ...reading,
    error: reading.problem,
    pairs: reading.pairs.map(({ name, meaning }) => [name, meaning]),
    warnings: warningsOf(reading),
    remarks: reading.entries.flatMap(({ row, omission, doubt }) =>
      omission || doubt ? `${row} ${omission ?? doubt}` : [],
    ),
  };
}
