import type { ReadOptions, Source } from "@matchtable/packs";

/** The state of an import that the host has not finished. */
export interface ImportDraft {
  /** What is in the box for pasting. */
  readonly text: string;
  /** Set while the preview is showing. */
  readonly source?: Source;
  readonly options: ReadOptions;
  /** Set once the host has typed one. */
  readonly title?: string;
}

export const EMPTY_DRAFT: ImportDraft = { text: "", options: {} };

/** Fixed rows are held as they are shown, so they change sides with the rest. */
export function swapped(options: ReadOptions): ReadOptions {
  const fixes = Array.from(
    options.fixes ?? [],
    ([row, fix]) => [row, fix && { name: fix.meaning, meaning: fix.name }] as const,
  );
  return { ...options, swap: !options.swap, fixes: new Map(fixes) };
}
