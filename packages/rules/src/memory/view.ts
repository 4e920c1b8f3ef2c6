import type { CardId } from "../deck.ts";
import type { Seat } from "../game.ts";
import { faceOf } from "./matching.ts";
import { type Board, type Bonus, CLEARED, FACE_DOWN, type Player, type Secret, type Slot } from "./types.ts";

export function playerAt(board: Board, seat: Seat): Player {
  return board.players[seat] as Player;
}

export function isSolo(board: Board): boolean {
  return board.players.length === 1;
}

export function isFace(held: string): boolean {
  return held !== FACE_DOWN && held !== CLEARED;
}

/** The slots that still hold a card, face up or down. */
export function occupiedSlots(board: Board): Slot[] {
  const occupied: Slot[] = [];
  board.slots.forEach((held, slot) => {
    if (held !== CLEARED) occupied.push(slot);
  });
  return occupied;
}

/** Every face that a viewer can see at this moment. */
export function visibleFaces(board: Board, secret?: Secret): Map<Slot, CardId> {
  const faces = new Map<Slot, CardId>();
  board.slots.forEach((held, slot) => {
    if (isFace(held)) faces.set(slot, held);
  });
  secret?.slots.forEach((slot, index) => {
    faces.set(slot, secret.cards[index] as CardId);
  });
  return faces;
}

/** The card being asked for. Meaningful in the `offer` and `bonus` phases. */
export function bonusAsked(board: Board): Bonus {
  const first = board.slots[board.flipped[0] as Slot] as CardId;
  return { place: faceOf(first).place, nth: board.flipped.length === 2 ? 3 : 4 };
}
