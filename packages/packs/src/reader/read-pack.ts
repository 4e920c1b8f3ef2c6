import { PACK_LIMITS } from "@matchtable/rules";
import { fileKindOf } from "./bytes/file-kind.ts";
import { cardText } from "./card-text.ts";
import { chooseColumns } from "./grid/columns.ts";
import { entriesOf } from "./grid/entries.ts";
import type { Grid } from "./grid/grid.ts";
import { READER_LIMITS } from "./limits.ts";
import { type Notice, notice } from "./make-notice.ts";
import type { Entry, ParsedPack, ReadOptions, RefusedSource, Source } from "./parsed-pack.ts";
import { checkSize, Unreadable } from "./refusals.ts";
import { textGrid } from "./text/text-grid.ts";

/** Refuses a source that cannot be shown at all. One that is only unfit to play comes with a `problem`. */
export async function readPack(
  source: Source,
  options: ReadOptions = {},
): Promise<ParsedPack | RefusedSource> {
  let grid: Grid;
  try {
    grid = await gridOf(source, options);
  } catch (error) {
    if (error instanceof Unreadable) return { error: error.notice };
    throw error;
  }
  const chosen = chooseColumns(grid, options.columns);
  const entries = entriesOf(grid, chosen.indexes, options);
  const pairs = entries.filter((entry) => !entry.omission).map(({ name, meaning }) => ({ name, meaning }));
  return {
    title: titleOf(source, entries),
    pairs,
    entries,
    notices: [...grid.notices, ...chosen.notices],
    problem: problemWith(pairs.length, entries),
    layout: { ...grid.layout, header: grid.header !== undefined, columns: chosen.indexes },
    sheets: grid.sheets ?? [],
    columns: chosen.available,
  };
}

async function gridOf(source: Source, options: ReadOptions): Promise<Grid> {
  if ("text" in source) {
    const start = source.text.slice(0, READER_LIMITS.bytes + 1);
    checkSize("text", new TextEncoder().encode(start).length);
    return textGrid(source.text, options, false);
  }
  checkSize("file", source.bytes.length);
  if (fileKindOf(source.bytes) === "zip")
    return (await import("./workbook/workbook-grid.ts")).workbookGrid(source.bytes, options);
  const { decode } = await import("./bytes/decode.ts");
  const { text, encoding, notices } = decode(source.bytes, options.encoding);
  const grid = await textGrid(text, options, /\.[ct]sv$/i.test(source.fileName ?? ""));
  return { ...grid, layout: { ...grid.layout, encoding }, notices: [...notices, ...grid.notices] };
}

function problemWith(pairs: number, entries: readonly Entry[]): Notice | undefined {
  const { minPairs: limit, maxPairs } = PACK_LIMITS;
  if (pairs > maxPairs) return notice("too-many-pairs", { pairs, limit: maxPairs });
  if (pairs >= limit) return undefined;
  if (entries.length === 0) return notice("empty", { limit });
  if (entries.every(({ omission }) => omission === "no-separator")) return notice("no-separator");
  const rows = entries.length - pairs;
  return rows > 0
    ? notice("too-few-pairs.rows-left-out", { pairs, rows, limit })
    : notice("too-few-pairs", { pairs, limit });
}

function titleOf(source: Source, [first]: readonly Entry[]): string {
  const fileName = "text" in source ? "" : (source.fileName ?? "");
  const written = first?.omission === "title" && !first.meaning ? first.name.replace(/^#+|:$/g, "") : "";
  const title = written || fileName.replace(/\.\w{1,5}$/, "").replace(/[-_]+/g, " ");
  return cardText(title.slice(0, PACK_LIMITS.titleLength).replace(/\s/g, " "));
}
