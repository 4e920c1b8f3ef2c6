import { PACK_LIMITS } from "@matchtable/rules";
import { READER_LIMITS } from "./limits.ts";
import { counted } from "./wording.ts";

/** Ends a reading from any depth. `readPack` turns it into a refusal. */
export class Unreadable extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function tooLarge(what: string): Unreadable {
  return new Unreadable("too-large", `${what} is over the limit of ${READER_LIMITS.bytes / 2 ** 20} MB.`);
}

export function unsupported(what: string, advice: string): Unreadable {
  return new Unreadable("unsupported-file", `This is ${what}, which cannot be read. ${advice}`);
}

export function checkRowCount(rows: number): void {
  if (rows <= READER_LIMITS.rows) return;
  throw new Unreadable(
    "too-many-pairs",
    `There are over ${counted(READER_LIMITS.rows, "row")}, and a pack holds at most ${counted(PACK_LIMITS.maxPairs, "pair")}.`,
  );
}

export function checkColumnCount(columns: number): void {
  if (columns <= READER_LIMITS.columns) return;
  throw new Unreadable(
    "too-many-columns",
    `A row has over ${READER_LIMITS.columns} columns. Put each pair on a row of its own.`,
  );
}
