import { fileKindOf } from "./bytes/file-kind.ts";
import type { Grid } from "./grid/grid.ts";
import { READER_LIMITS } from "./limits.ts";
import { notice } from "./make-notice.ts";
import type { CellLayout, Source } from "./parsed-pack.ts";
import { checkSize, Unreadable } from "./refusals.ts";
import { textGrid } from "./text/text-grid.ts";

/** The same bytes each time, because an opened workbook is remembered by them. */
const starts = new WeakMap<Blob, Uint8Array>();

/** Hands a source to the reader of its format, which is loaded only then. */
export async function sourceGrid(source: Source, asked: CellLayout): Promise<Grid> {
  if ("text" in source) {
    const start = source.text.slice(0, READER_LIMITS.bytes + 1);
    checkSize("text", new TextEncoder().encode(start).length);
    return textGrid(source.text, asked, false);
  }
  const { fileName = "" } = source;
  const bytes = "bytes" in source ? source.bytes : await startOf(source.file);
  const kind = fileKindOf(bytes, fileName);
  if (kind !== "anki" || "bytes" in source) checkSize("file", bytes.length);
  if (kind === "anki") {
    const file = "file" in source ? source.file : new Blob([bytes.slice()]);
    return (await import("./anki/package-grid.ts")).packageGrid(file, asked);
  }
  if (kind === "zip") return (await import("./workbook/workbook-grid.ts")).workbookGrid(bytes, asked);
  const { decode } = await import("./bytes/decode.ts");
  const { text, encoding, notices } = decode(bytes, asked.encoding);
  const grid = await textGrid(text, asked, /\.[ct]sv$/i.test(fileName));
  return { ...grid, layout: { ...grid.layout, encoding }, notices: [...notices, ...grid.notices] };
}

/** One byte past the limit is enough to refuse, so a huge file is never loaded. */
async function startOf(file: Blob): Promise<Uint8Array> {
  try {
    const bytes =
      starts.get(file) ?? new Uint8Array(await file.slice(0, READER_LIMITS.bytes + 1).arrayBuffer());
    starts.set(file, bytes);
    return bytes;
  } catch {
    throw new Unreadable(notice("cannot-open"));
  }
}
