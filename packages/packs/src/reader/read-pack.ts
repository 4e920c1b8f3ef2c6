import { PACK_LIMITS, type Refusal, refuse } from "@matchtable/rules";
import { decode } from "./bytes/decode.ts";
import { kindOf } from "./bytes/file-kind.ts";
import { cardText } from "./card-text.ts";
import { chooseSides } from "./columns.ts";
import { entriesOf } from "./entries.ts";
import { READER_LIMITS } from "./limits.ts";
import type { Entry, Grid, Reading, ReadOptions, Source } from "./reading.ts";
import { textGrid } from "./text/text-grid.ts";
import { tooLarge, Unreadable } from "./unreadable.ts";
import { counted } from "./wording.ts";

/** Refuses a source that cannot be shown at all. One that is only unfit to play comes with a `problem`. */
export async function readPack(source: Source, options: ReadOptions = {}): Promise<Reading | Refusal> {
  let grid: Grid;
  try {
    grid = await gridOf(source, options);
  } catch (error) {
    if (error instanceof Unreadable) return refuse(error.code, error.message);
    throw error;
  }
  const sides = chooseSides(grid, options.columns);
  const entries = entriesOf(grid, sides.chosen, options);
  const pairs = entries.filter((entry) => !entry.omission).map(({ name, meaning }) => ({ name, meaning }));
  return {
    title: titleOf(source, entries),
    pairs,
    entries,
    notices: [...grid.notices, ...sides.notices],
    problem: problemWith(pairs.length, entries)?.error,
    layout: { ...grid.layout, header: grid.header !== undefined, columns: sides.chosen },
    sheets: grid.sheets ?? [],
    columns: sides.columns,
  };
}

async function gridOf(source: Source, options: ReadOptions): Promise<Grid> {
  if ("text" in source) {
    const start = source.text.slice(0, READER_LIMITS.bytes + 1);
    if (new TextEncoder().encode(start).length > READER_LIMITS.bytes) throw tooLarge("The text");
    return textGrid(source.text, options, false);
  }
  if (source.bytes.length > READER_LIMITS.bytes) throw tooLarge("The file");
  if (kindOf(source.bytes) === "zip")
    return (await import("./workbook/workbook-grid.ts")).workbookGrid(source.bytes, options);
  const { text, encoding, notices } = await decode(source.bytes, options.encoding);
  const grid = await textGrid(text, options, /\.[ct]sv$/i.test(source.fileName ?? ""));
  return { ...grid, layout: { ...grid.layout, encoding }, notices: [...notices, ...grid.notices] };
}

function problemWith(pairs: number, entries: readonly Entry[]): Refusal | undefined {
  const { minPairs, maxPairs } = PACK_LIMITS;
  const found = `Found ${counted(pairs, "pair")}`;
  if (pairs > maxPairs)
    return refuse("too-many-pairs", `${found}, and a pack holds at most ${counted(maxPairs, "pair")}.`);
  if (pairs >= minPairs) return undefined;
  if (entries.length === 0)
    return refuse("empty", `There are no pairs here. A pack needs at least ${minPairs}.`);
  if (entries.every(({ omission }) => omission === "no-separator"))
    return refuse(
      "no-separator",
      "No separator was found between names and meanings. Write each line as “name - meaning”, or choose the separator.",
    );
  const leftOut = entries.length > pairs ? `, with ${counted(entries.length - pairs, "row")} left out` : "";
  return refuse("too-few-pairs", `${found}${leftOut}. A pack needs at least ${minPairs} to play.`);
}

function titleOf(source: Source, [first]: readonly Entry[]): string {
  const fileName = "text" in source ? "" : (source.fileName ?? "");
  const written = first?.omission === "title" && !first.meaning ? first.name.replace(/^#+|:$/g, "") : "";
  const title = written || fileName.replace(/\.\w{1,5}$/, "").replace(/[-_]+/g, " ");
  return cardText(title.slice(0, PACK_LIMITS.titleLength).replace(/\s/g, " "));
}
