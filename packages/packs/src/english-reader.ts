/** The reader with its notices already in English, for a page that does not translate them. */
import type { Refusal } from "@matchtable/rules";
import { errorInEnglish, inEnglish } from "./english.ts";
import * as reader from "./reader/index.ts";

export type { Entry, ReadOptions, SeparatorName, Source } from "./reader/index.ts";
export { READER_LIMITS, SEPARATOR_NAMES, toCsv } from "./reader/index.ts";

export interface Reading extends Omit<reader.ParsedPack, "notices" | "problem"> {
  readonly notices: readonly string[];
  readonly problem?: Refusal["error"];
}

export const ENCODINGS = Object.fromEntries(
  reader.ENCODINGS.map((encoding) => [encoding, reader.NOTICES[`encoding.${encoding}`]]),
);

export async function readPack(
  source: reader.Source,
  options?: reader.ReadOptions,
): Promise<Reading | Refusal> {
  const pack = await reader.readPack(source, options);
  if ("error" in pack) return { error: errorInEnglish(pack.error) };
  const { notices, problem } = pack;
  return { ...pack, notices: notices.map(inEnglish), problem: problem && errorInEnglish(problem) };
}

export function remarkOn(entry: reader.Entry): string | undefined {
  const remark = reader.remarkOn(entry);
  return remark && inEnglish(remark);
}
