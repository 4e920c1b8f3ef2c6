import { persisted } from "../kit/index.ts";

/** This browser's way back to a table. */
export interface SavedTable {
  readonly code: string;
  readonly token: string;
  /** Came to watch and has not sat down, so it may be opened on a shared screen. */
  readonly watching: boolean;
  readonly finished: boolean;
}

const KEPT = 40;

/** Newest first. */
export const savedTables = persisted<readonly SavedTable[]>(
  "places",
  [],
  (stored) =>
    Array.isArray(stored) &&
    stored.every((saved) => typeof saved?.code === "string" && typeof saved.token === "string"),
);

export function saveTable(saved: SavedTable): void {
  const all = [saved, ...savedTables.peek().filter(({ token }) => token !== saved.token)];
  const spare = all.length > KEPT && (all.findLast((old) => old !== saved && old.finished) ?? all.at(-1));
  savedTables.value = all.filter((kept) => kept !== spare);
}

export function forgetTable(token: string): void {
  savedTables.value = savedTables.peek().filter((saved) => saved.token !== token);
}

/** A watch link never opens a seat: its tab may be the one on the television. */
export function savedTableAt(code: string, watch: boolean): SavedTable | undefined {
  const here = savedTables.peek().filter((saved) => saved.code === code);
  const playing = watch ? undefined : here.find((saved) => !saved.watching);
  return playing ?? here.find((saved) => saved.watching);
}
