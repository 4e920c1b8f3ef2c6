import type { TableSnapshot } from "@matchtable/protocol";
import type { Seat } from "@matchtable/rules";
import { persisted } from "../kit/persisted.ts";

/** A commitment that a table showed this browser. */
export interface SeenCommitment {
  readonly code: string;
  readonly commitment: string;
  /** The table's turn at the time. Turns never reset, so it tells which match the commitment was shown for. */
  readonly turn: number;
  /** Bits that the table accepted, and that this browser watched stay in place until the deal. */
  readonly sealed?: string;
  /** For a party's table: the party and its round, all of whose tables may have one commitment. */
  readonly round?: string;
  /** The party showed it before that round started, as the one for every table. */
  readonly promised?: boolean;
}

const KEPT = 400;

/** Oldest first. */
export const seenCommitments = persisted<readonly SeenCommitment[]>(
  "sightings",
  [],
  (stored) => Array.isArray(stored) && stored.every((seen) => typeof seen?.turn === "number"),
);

export function roundOf({ party }: Pick<TableSnapshot, "party">): string | undefined {
  return party && `${party.code} ${party.round}`;
}

export function noteCommitment(shown: SeenCommitment): void {
  const { code, commitment, turn, sealed, promised } = shown;
  const same = (seen: SeenCommitment): boolean =>
    seen.code === code &&
    seen.commitment === commitment &&
    seen.turn === turn &&
    seen.sealed === sealed &&
    seen.promised === promised;
  if (!seenCommitments.peek().some(same))
    seenCommitments.value = [...seenCommitments.peek(), shown].slice(-KEPT);
}

/** Notes, as one page follows a table, what the deal is checked against when the match ends. */
export class CommitmentTracker {
  #noted: string | undefined;
  /** This page's bits, and the last entry at which they were certainly in the lobby. */
  #held: { readonly bits: string; readonly seq: number } | undefined;

  accepted(bits: string, seq: number): void {
    this.#held = { bits, seq };
  }

  see({ code, commitment, status, turn, seq, party, practice }: TableSnapshot, seat: Seat | undefined): void {
    // Practice repeats a shuffle on purpose, which must not be held against the match that it came from.
    if (practice) return;
    if (status === "lobby" || commitment !== this.#noted)
      noteCommitment({ code, commitment, turn, round: roundOf({ party }) });
    this.#noted = commitment;
    const held = this.#held;
    if (!held || seq <= held.seq) return;
    // In an entry that this page missed, the person may have stood up from another device.
    const unbroken = seq === held.seq + 1;
    this.#held = unbroken && status === "lobby" && seat !== undefined ? { ...held, seq } : undefined;
    if (unbroken && status !== "lobby") noteCommitment({ code, commitment, turn, sealed: held.bits });
  }
}
