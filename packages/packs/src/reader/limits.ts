/** What the reader takes on. The limits on the pack that comes out are the rules' `PACK_LIMITS`. */
export const READER_LIMITS = {
  /** For a file, a pasted text and a workbook's unpacked sheets alike. */
  bytes: 5 * 1024 * 1024,
  /** Rows that are not blank, whether or not they hold a pair, or the notes of an Anki package. */
  rows: 50_000,
  columns: 256,
  sheets: 200,
  /** The sum over a workbook's sheets of the rectangle from A1 to the last cell in use. */
  workbookCells: 2_000_000,
  /** An Anki package with its media, the files in it, and its notes once unpacked. */
  packageBytes: 2048 * 1024 * 1024,
  packageFiles: 100_000,
  collectionBytes: 128 * 1024 * 1024,
} as const;
