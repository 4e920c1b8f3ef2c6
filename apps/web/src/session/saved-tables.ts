import { persisted } from "../kit/persisted.ts";

/** This browser's way back to a table. */
export interface SavedTable {
  readonly code: string;
  readonly token: string;
  /** Came to watch and has not sat down, so it may be opened on a shared screen. */
  readonly watching: boolean;
  readonly finished: boolean;
  /** It plays over days. */
  readonly slow?: boolean;
  /** Taken off the home page's list, until the table is next opened. */
  readonly hidden?: boolean;
  /** The ids of its latest matches' replays. */
  readonly replays?: readonly string[];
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

/** When there are too many, a seat that may be in play is the last to go. */
function leastNeeded(tables: readonly SavedTable[]): SavedTable | undefined {
  return (
    tables.findLast(({ watching }) => watching) ??
    tables.findLast(({ finished }) => finished) ??
    tables.findLast(({ hidden }) => hidden) ??
    tables.findLast(({ slow }) => !slow) ??
    tables.at(-1)
  );
}

/** Puts a table first, as the one that was last opened. */
export function saveTable(saved: SavedTable): void {
  const before = savedTables.peek().find(({ token }) => token === saved.token);
  const others = savedTables.peek().filter((other) => other !== before);
  const spare = others.length >= KEPT && leastNeeded(others);
  savedTables.value = [{ replays: before?.replays, ...saved }, ...others.filter((kept) => kept !== spare)];
}

/** Leaves its place in the list alone. */
export function updateTable(token: string, change: Partial<SavedTable>): void {
  const tables = savedTables.peek().map((saved) => (saved.token === token ? { ...saved, ...change } : saved));
  if (JSON.stringify(tables) !== JSON.stringify(savedTables.peek())) savedTables.value = tables;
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

/**
 * This browser's place at the table where a match was played. Of several, it is the one whose token this tab last had,
 * or else one that only watches: the tab may be on the television.
 */
export function placeBehindReplay(id: string, tabToken: string | undefined): SavedTable | undefined {
  const here = savedTables.peek().filter(({ replays }) => replays?.includes(id));
  return here.find(({ token }) => token === tabToken) ?? here.find(({ watching }) => watching) ?? here[0];
}
