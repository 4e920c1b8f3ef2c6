import { PACK_LIMITS } from "@matchtable/rules";
import type { Doubt, Entry, Omission, Reading } from "./reading.ts";

const OMISSIONS: Readonly<Record<Omission, string>> = {
  title: "It looks like a title or a heading.",
  header: "It looks like another header.",
  comment: "It looks like a comment or a ruled line.",
  total: "It looks like a total.",
  "no-separator": "It has no separator between a name and a meaning.",
  "no-name": "It has no name.",
  "no-meaning": "It has no meaning.",
  "too-long": `A side is longer than ${PACK_LIMITS.sideLength} characters.`,
  "extra-cells": "It has more cells than the header, so its columns may have shifted.",
  "error-value": "It holds a spreadsheet's error value.",
  damaged: "Some of its characters are not valid in this encoding.",
  duplicate: "It repeats an earlier pair.",
  removed: "You took it out.",
};

const DOUBTS: Readonly<Record<Doubt, string>> = {
  joined: "What follows it has no separator, and was read as more of its meaning.",
  "several-separators": "It has the separator more than once, so check where it was split.",
  "other-separator": "It lacks the usual separator, and was split at another.",
  "open-quote": "It opens a quotation mark that is never closed, which was kept as text.",
  "maybe-header": "It was read as a pair, but may be a header.",
  "maybe-title": "It was read as a pair, but may be a title.",
  "lost-letters": "Its letters seem to have been lost or garbled when the file was saved.",
};

/** Why a row was left out or deserves a look. Undefined for an ordinary pair. */
export function remarkOn({ omission, doubt }: Entry): string | undefined {
  return omission ? OMISSIONS[omission] : doubt && DOUBTS[doubt];
}

/** Everything that a person should be told about a reading, a sentence or two at a time. */
export function warningsOf({ notices, entries }: Reading): string[] {
  const remarks = entries.flatMap((entry) => {
    const remark = remarkOn(entry);
    const verdict = entry.omission ? "was left out" : "needs a look";
    return remark ? [`Row ${entry.row} (${quoted(entry.name || entry.meaning)}) ${verdict}. ${remark}`] : [];
  });
  return [...notices, ...remarks];
}

/** The start of someone's text on one line, with nothing in it that a terminal would obey. */
export function quoted(text: string): string {
  const letters = [...text.slice(0, 100).replace(/[\s\p{Cc}]+/gu, " ")];
  return `“${letters.slice(0, 40).join("")}${letters.length > 40 ? "…" : ""}”`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The first few of `items`, as a phrase. */
export function listed(items: readonly string[]): string {
  const shown = items.length > 5 ? [...items.slice(0, 4), `${items.length - 4} more`] : items;
  return new Intl.ListFormat("en-GB").format(shown);
}
