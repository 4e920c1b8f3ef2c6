import type { OwnMatch } from "@matchtable/protocol";
import { persisted } from "../kit/index.ts";

/** Playing on drops the oldest past this. Another device's matches may take the list beyond it. */
const KEPT = 2000;

/** This browser's finished matches, newest first. */
export const savedMatches = persisted<readonly OwnMatch[]>(
  "matches",
  [],
  (stored) =>
    Array.isArray(stored) && stored.every((saved) => typeof saved?.replay === "string" && saved.result),
);

/** When the last match that was cleared from the list finished, so that its table does not bring it back. */
const clearedUpTo = persisted("matches-cleared", -1);

const timeOf = ({ finishedAt = 0 }: OwnMatch): number => finishedAt;

/** Each match once, newest first. */
export function mergeMatches(own: readonly OwnMatch[], more: readonly OwnMatch[]): readonly OwnMatch[] {
  // Two people at one table may share a browser.
  const byId = new Map([...more, ...own].map((match) => [`${match.replay} ${match.seat}`, match]));
  return [...byId.values()].sort((a, b) => timeOf(b) - timeOf(a));
}

export function saveMatches(found: readonly OwnMatch[]): void {
  const own = savedMatches.peek();
  const merged = mergeMatches(
    own,
    found.filter((match) => timeOf(match) > clearedUpTo.peek()),
  );
  if (merged.length > own.length) savedMatches.value = merged.slice(0, Math.max(KEPT, own.length));
}

export function clearMatches(): void {
  clearedUpTo.value = Math.max(clearedUpTo.peek(), ...savedMatches.peek().map(timeOf));
  savedMatches.value = [];
}
