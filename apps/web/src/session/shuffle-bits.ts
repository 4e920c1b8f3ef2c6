import { randomHex } from "@matchtable/client";
import { persisted } from "../kit/index.ts";

interface Contribution {
  /** As the lobby showed it, before the bits were drawn. */
  readonly commitment: string;
  readonly bits: string;
}

const KEPT = 200;

const contributions = persisted<readonly Contribution[]>(
  "contributions",
  [],
  (stored) => Array.isArray(stored) && stored.every((entry) => typeof entry?.bits === "string"),
);

/** The bits that this browser drew after it saw `commitment`, if it did. */
export function contributionTo(commitment: string): string | undefined {
  return contributions.peek().find((entry) => entry.commitment === commitment)?.bits;
}

/** The same bits on every call for one commitment, from any tab. */
export function bitsFor(commitment: string): string {
  const known = contributionTo(commitment);
  if (known) return known;
  const bits = randomHex(32);
  contributions.value = [...contributions.peek(), { commitment, bits }].slice(-KEPT);
  return bits;
}
