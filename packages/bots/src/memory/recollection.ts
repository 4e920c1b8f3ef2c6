import { type BotLevel, type Random, shuffled } from "@matchtable/rules";
import type { CardId } from "@matchtable/rules/deck";
import { type Board, CLEARED, type Secret, type Slot, visibleFaces } from "@matchtable/rules/memory";

export interface Span {
  /** How many cards it takes in when many are shown at once. */
  readonly glance: number;
  /** How many it keeps. Past that, the one seen longest ago is forgotten. */
  readonly capacity: number;
}

export const SPANS: Readonly<Record<BotLevel, Span>> = {
  easy: { glance: 2, capacity: 3 },
  normal: { glance: 5, capacity: 8 },
  hard: { glance: 12, capacity: 24 },
};

/** The cards that a bot remembers, out of those its seat was shown. */
export class Recollection {
  /** Oldest first. */
  readonly cards = new Map<Slot, CardId>();
  readonly span: Span;
  readonly #random: Random;
  #showing: ReadonlyMap<Slot, CardId> = new Map();

  constructor(span: Span, random: Random) {
    this.span = span;
    this.#random = random;
  }

  /** Only a face that has just turned up is taken in, so seeing one position twice teaches nothing. */
  look(board: Board, secret: Secret): void {
    const showing = visibleFaces(board, secret);
    const fresh = [...showing].filter(([slot]) => !this.#showing.has(slot));
    this.#showing = showing;
    const noticed =
      fresh.length <= this.span.glance
        ? fresh
        : shuffled(
            fresh.filter(([slot]) => !this.cards.has(slot)),
            this.#random,
          ).slice(0, this.span.glance);
    for (const [slot, card] of noticed) {
      this.cards.delete(slot);
      this.cards.set(slot, card);
    }
    for (const slot of this.cards.keys()) if (board.slots[slot] === CLEARED) this.cards.delete(slot);
    for (const slot of this.cards.keys()) if (this.cards.size > this.span.capacity) this.cards.delete(slot);
  }
}
