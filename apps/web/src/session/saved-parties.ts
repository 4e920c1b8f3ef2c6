import { persisted } from "../kit/index.ts";

/** This browser's way back to a party. */
export interface SavedParty {
  readonly code: string;
  readonly token: string;
  readonly organiser: boolean;
  /** Off the home page's list, until the party is next opened. */
  readonly hidden?: boolean;
  /** With the same deals: the commitment that the party first showed for a round, before that round started. */
  readonly promised?: { readonly round: number; readonly commitment: string };
}

const KEPT = 40;

/** Newest first. */
export const savedParties = persisted<readonly SavedParty[]>(
  "parties",
  [],
  (stored) =>
    Array.isArray(stored) &&
    stored.every((saved) => typeof saved?.code === "string" && typeof saved.token === "string"),
);

/** Puts a party first. When there are too many, an organiser's token is the last to go, since nothing replaces it. */
export function saveParty(saved: SavedParty): void {
  const before = savedParties.peek().find(({ token }) => token === saved.token);
  const others = savedParties.peek().filter((other) => other !== before);
  const spare = others.length >= KEPT && (others.findLast(({ organiser }) => !organiser) ?? others.at(-1));
  savedParties.value = [{ promised: before?.promised, ...saved }, ...others.filter((kept) => kept !== spare)];
}

export function updateParty(token: string, change: Partial<SavedParty>): void {
  savedParties.value = savedParties
    .peek()
    .map((saved) => (saved.token === token ? { ...saved, ...change } : saved));
}

export function forgetParty(token: string): void {
  savedParties.value = savedParties.peek().filter((saved) => saved.token !== token);
}

export function savedPartyAt(code: string): SavedParty | undefined {
  const here = savedParties.value.filter((saved) => saved.code === code);
  return here.find(({ organiser }) => organiser) ?? here[0];
}
