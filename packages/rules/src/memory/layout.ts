import type { CardId } from "../deck.ts";
import { CLEARED, type Slot, type State } from "./types.ts";
import { occupiedSlots } from "./view.ts";

export function cardAt(state: State, slot: Slot): CardId {
  return state.layout[slot] as CardId;
}

export function cardsLeft(state: State): CardId[] {
  return occupiedSlots(state.board).map((slot) => cardAt(state, slot));
}

export function allFaceUp(state: State): string[] {
  return state.board.slots.map((held, slot) => (held === CLEARED ? held : cardAt(state, slot)));
}
