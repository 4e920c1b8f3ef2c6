import { PACK_LIMITS } from "@matchtable/rules";
import { cardText } from "./card-text.ts";
import { fraction } from "./counting.ts";
import { chooseColumns } from "./grid/columns.ts";
import { entriesOf } from "./grid/entries.ts";
import { markLookAlikes } from "./grid/look-alikes.ts";
import { entriesIn, partsOf } from "./grid/parts.ts";
import { type Notice, notice } from "./make-notice.ts";
import type { Entry, ParsedPack, ReadOptions, RefusedSource, Source } from "./parsed-pack.ts";
import { Unreadable } from "./refusals.ts";
import { sourceGrid } from "./source-grid.ts";

/** Refuses a source that cannot be shown at all. One that is only unfit to play comes with a `problem`. */
export async function readPack(
  source: Source,
  options: ReadOptions = {},
): Promise<ParsedPack | RefusedSource> {
  try {
    return await parse(source, options);
  } catch (error) {
    if (error instanceof Unreadable) return { error: error.notice };
    throw error;
  }
}

async function parse(source: Source, options: ReadOptions): Promise<ParsedPack> {
  const grid = await sourceGrid(source, options);
  const chosen = chooseColumns(grid, options);
  const all = entriesOf(grid, chosen, options);
  const parts = partsOf(all);
  const part = parts[(options.part ?? 0) - 1];
  const entries = await markLookAlikes(part ? entriesIn(all, part) : all);
  const pairs = entries.filter((entry) => !entry.omission).map(({ name, meaning }) => ({ name, meaning }));
  const header = grid.decks ? undefined : grid.header !== undefined;
  return {
    title: titleOf(source, all, grid.title),
    pairs,
    entries,
    notices: [...grid.notices, ...chosen.notices],
    problem: problemWith(pairs.length, entries, parts.length),
    layout: { ...grid.layout, header, columns: chosen.indexes, readings: chosen.readings },
    sheets: grid.sheets ?? [],
    decks: grid.decks ?? [],
    parts,
    columns: chosen.available,
  };
}

function problemWith(pairs: number, entries: readonly Entry[], parts: number): Notice | undefined {
  const { minPairs: limit, maxPairs } = PACK_LIMITS;
  if (pairs > maxPairs) return notice("too-many-pairs", { pairs, limit: maxPairs, parts });
  if (pairs >= limit) return undefined;
  if (entries.length === 0) return notice("empty", { limit });
  if (entries.every(({ omission }) => omission === "no-separator")) return notice("no-separator");
  if (fraction(entries, ({ omission }) => omission === "picture") >= 0.5)
    return notice("too-few-pairs.pictures");
  const rows = entries.length - pairs;
  return rows > 0
    ? notice("too-few-pairs.rows-left-out", { pairs, rows, limit })
    : notice("too-few-pairs", { pairs, limit });
}

function titleOf(source: Source, [first]: readonly Entry[], own: string | undefined): string {
  const fileName = "text" in source ? "" : (source.fileName ?? "");
  const written = first?.omission === "title" && !first.meaning ? first.name.replace(/^#+|:$/g, "") : "";
  const title = own || written || fileName.replace(/\.\w{1,6}$/, "").replace(/[-_]+/g, " ");
  return cardText(title.slice(0, PACK_LIMITS.titleLength).replace(/\s/g, " "));
}
