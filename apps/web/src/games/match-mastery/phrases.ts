import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { type Seat, withoutReadings } from "@matchtable/rules";
import type { Actor } from "../../i18n/index.ts";
import { subjectOf } from "../../i18n/index.ts";

/** What <bdi> does, for a plain string. Unlike `isolated` it marks all text, because speech splits at the marks. */
export function alwaysIsolated(text: string): string {
  return `\u2068${text}\u2069`;
}

export function quoted(text: string): string {
  return t({
    message: `“${{ text: alwaysIsolated(withoutReadings(text)) }}”`,
    comment: "Quotes the text of a card",
  });
}

/** This game's English lists have a comma before the "and", which those of `andList` do not. */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(i18n.locale).format(items);
}

export function actorAt(seat: Seat, names: readonly string[], you: Seat | undefined): Actor {
  return { name: alwaysIsolated(names[seat] ?? ""), mine: seat === you };
}

export interface Group {
  readonly who: ReturnType<typeof subjectOf>;
  readonly people: string;
}

/** Several people at the start of a sentence. */
export function groupOf(seats: readonly Seat[], names: readonly string[], you: Seat | undefined): Group {
  const listed = seats.map((seat, index) => {
    if (seat !== you) return actorAt(seat, names, you).name;
    return index === 0
      ? t({ message: "You", context: "in a list of names" })
      : t({ message: "you", context: "in a list of names" });
  });
  return { who: subjectOf(seats, you), people: listOf(listed) };
}
