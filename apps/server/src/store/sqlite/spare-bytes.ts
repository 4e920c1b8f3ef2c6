/**
 * `secure_delete` zeroes a row where it lies. But SQLite moves rows between pages as they fill, and leaves the old
 * copies in the pages' unused space. Only VACUUM clears that, and it would stop every table, so this zeroes it in
 * the file, a slice at a time. No byte that SQLite reads is changed, so a torn write does no harm.
 * The layout is that of "B-tree Pages" in SQLite's file format.
 */
import { closeSync, fdatasyncSync, openSync, readSync, writeSync } from "node:fs";
import type { DatabaseSync } from "node:sqlite";

const SLICE_PAGES = 128;
/** By a page's first byte. Every other kind of page starts with a page number, whose first byte is 0 or 1. */
const HEADER_BYTES: Readonly<Record<number, number>> = { 2: 12, 5: 12, 10: 8, 13: 8 };
const MOST_PAGES = 2 * 256 ** 3;
const ZEROS = Buffer.alloc(65_536);

/** The next page to clear, or `busy` if a reader is in the way, or `done`. */
export type Progress = number | "busy" | "done";

/** The space between the cell pointers and the cells, and inside each free block. None for a damaged page. */
function spareRanges(page: Buffer): [number, number][] {
  const header = HEADER_BYTES[page[0] as number];
  if (!header) return [];
  const pointersEnd = header + 2 * page.readUInt16BE(3);
  const cellsStart = page.readUInt16BE(5) || 65_536;
  if (pointersEnd > cellsStart || cellsStart > page.length) return [];
  const ranges: [number, number][] = [[pointersEnd, cellsStart]];
  for (let block = page.readUInt16BE(1), end = cellsStart; block > 0; block = page.readUInt16BE(block)) {
    if (block < end || block + 4 > page.length) return [];
    end = block + page.readUInt16BE(block + 2);
    if (end < block + 4 || end > page.length) return [];
    ranges.push([block + 4, end]);
  }
  return ranges;
}

/** Says whether there was anything to clear. */
function clear(page: Buffer): boolean {
  const used = spareRanges(page).filter(([from, to]) => page.compare(ZEROS, 0, to - from, from, to) !== 0);
  for (const [from, to] of used) page.fill(0, from, to);
  return used.length > 0;
}

export class SpareBytes {
  readonly #database: DatabaseSync;
  readonly #file: number;

  constructor(database: DatabaseSync, path: string) {
    this.#database = database;
    this.#file = openSync(path, "r+");
  }

  /** Start at page 0. The first and last steps empty the write-ahead log, which holds earlier forms of pages. */
  clearFrom(first: number): Progress {
    const pages = this.#pragma("page_count");
    if (pages >= MOST_PAGES || this.#pragma("auto_vacuum") !== 0)
      throw new Error("A store with auto_vacuum, or of over 128 GB, has to be cleared with VACUUM.");
    if (first === 0 || first >= pages) {
      if (!this.#checkpoint("PASSIVE") || !this.#checkpoint("TRUNCATE")) return "busy";
      return first === 0 ? 1 : "done";
    }
    if (this.#cleared(first).length > 0 && !this.#rewrite(first)) return "busy";
    return first + SLICE_PAGES;
  }

  /** Only after the database is closed, since closing any descriptor of a file gives up the process's locks on it. */
  close(): void {
    closeSync(this.#file);
  }

  /** With nothing left to copy from the log, and nobody able to add to it, no other program can write the file. */
  #rewrite(first: number): boolean {
    const version = this.#pragma("data_version");
    if (!this.#checkpoint("PASSIVE")) return false;
    this.#database.exec("BEGIN IMMEDIATE");
    try {
      if (this.#pragma("data_version") !== version) return false;
      for (const { page, at } of this.#cleared(first)) writeSync(this.#file, page, 0, page.length, at);
      fdatasyncSync(this.#file);
      return true;
    } finally {
      // A cached page would bring its old bytes back.
      this.#database.exec("ROLLBACK; PRAGMA shrink_memory");
    }
  }

  #cleared(first: number): { page: Buffer; at: number }[] {
    const size = this.#pragma("page_size");
    const slice = Buffer.allocUnsafe(SLICE_PAGES * size);
    const length = Math.floor(readSync(this.#file, slice, 0, slice.length, first * size) / size);
    return Array.from({ length }, (_, index) => ({
      page: slice.subarray(index * size, (index + 1) * size),
      at: (first + index) * size,
    })).filter(({ page }) => clear(page));
  }

  #checkpoint(mode: "PASSIVE" | "TRUNCATE"): boolean {
    const outcome = this.#database.prepare(`PRAGMA wal_checkpoint(${mode})`).get();
    return outcome?.busy === 0 && outcome.log === outcome.checkpointed;
  }

  #pragma(name: string): number {
    return Number(this.#database.prepare(`PRAGMA ${name}`).get()?.[name]);
  }
}
