import { t } from "@lingui/core/macro";
import { language } from "./language.ts";

function format(items: readonly string[], type: Intl.ListFormatType): string {
  // Our English is British, with no comma before the "and".
  return new Intl.ListFormat(language.value === "en" ? "en-GB" : language.value, { type }).format(items);
}

export function andList(items: readonly string[]): string {
  return format(items, "conjunction");
}

export function orList(items: readonly string[]): string {
  return format(items, "disjunction");
}

export function commaList(items: readonly string[]): string {
  return new Intl.ListFormat(language.value, { style: "narrow" }).format(items);
}

/** For items that hold commas themselves. Intl has no such list. */
export function semicolonList([first = "", ...rest]: readonly string[]): string {
  return rest.reduce(
    (list, item) => t({ message: `${list}; ${item}`, comment: "Adds an item to a list" }),
    first,
  );
}
