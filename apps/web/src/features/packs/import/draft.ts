import type { ReadOptions, Source } from "@matchtable/packs";
import type { Pair } from "@matchtable/rules";
import type { SavedPack } from "../saved-packs.ts";

/** The state of an import, or of a change to a saved pack, that the host has not finished. */
export interface ImportDraft {
  /** What is in the box for pasting. */
  readonly text: string;
  /** Set while the preview is showing. */
  readonly source?: Source;
  readonly options: ReadOptions;
  /** By row number: what stands in a row's form that is still open. */
  readonly typing?: ReadonlyMap<number, Pair>;
  /** Set once the host has typed one. */
  readonly title?: string;
  /** The saved pack that this will replace. */
  readonly replaces?: SavedPack;
}

export const EMPTY_DRAFT: ImportDraft = { text: "", options: {} };

/** The options as if every open form had been kept. */
export function withTyping({ options, typing = new Map() }: ImportDraft): ReadOptions {
  return { ...options, fixes: new Map([...(options.fixes ?? []), ...typing]) };
}

export function fixCount(draft: ImportDraft): number {
  return withTyping(draft).fixes?.size ?? 0;
}

/** Fixed rows are held as they are shown, so they change sides with the rest. */
export function swapped(draft: ImportDraft): ImportDraft {
  const { fixes = [], ...options } = withTyping(draft);
  const flipped = Array.from(
    fixes,
    ([row, fix]) => [row, fix && { name: fix.meaning, meaning: fix.name }] as const,
  );
  return {
    ...draft,
    typing: undefined,
    options: { ...options, swap: !options.swap, fixes: new Map(flipped) },
  };
}

/** With `fix`, closes a row's form and keeps that, or for null leaves the row out. Without, it only closes. */
export function afterFixing(draft: ImportDraft, row: number, fix?: Pair | null): ImportDraft {
  const typing = new Map(draft.typing);
  typing.delete(row);
  const { options } = draft;
  return {
    ...draft,
    typing,
    options: fix === undefined ? options : { ...options, fixes: new Map(options.fixes).set(row, fix) },
  };
}

export function whileTyping(draft: ImportDraft, row: number, pair: Pair): ImportDraft {
  return { ...draft, typing: new Map(draft.typing).set(row, pair) };
}
