import { PACK_LIMITS } from "@matchtable/rules";
import { READER_LIMITS } from "./limits.ts";
import { type Notice, notice, type ReasonFor } from "./make-notice.ts";

/** Stops the reader from any depth. `readPack` returns its notice as the error. */
export class Unreadable extends Error {
  readonly notice: Notice;

  constructor(notice: Notice) {
    super(notice.code);
    this.notice = notice;
  }
}

export type UnsupportedKind = ReasonFor<"unsupported-file">;

export function unsupported(kind: UnsupportedKind): Unreadable {
  return new Unreadable(notice(`unsupported-file.${kind}`));
}

const MOST_BYTES = {
  file: READER_LIMITS.bytes,
  text: READER_LIMITS.bytes,
  unpacked: READER_LIMITS.bytes,
  package: READER_LIMITS.packageBytes,
  collection: READER_LIMITS.collectionBytes,
} as const;

export function checkSize(what: keyof typeof MOST_BYTES, bytes: number): void {
  if (bytes > MOST_BYTES[what])
    throw new Unreadable(notice(`too-large.${what}`, { megabytes: MOST_BYTES[what] / 2 ** 20 }));
}

export function checkRowCount(rows: number): void {
  if (rows <= READER_LIMITS.rows) return;
  throw new Unreadable(
    notice("too-many-pairs.rows", { rows: READER_LIMITS.rows, limit: PACK_LIMITS.maxPairs }),
  );
}

export function checkColumnCount(columns: number): void {
  if (columns > READER_LIMITS.columns)
    throw new Unreadable(notice("too-many-columns", { limit: READER_LIMITS.columns }));
}
