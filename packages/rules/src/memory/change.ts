import type { CardId } from "../deck.ts";
import type { Seat } from "../game.ts";
import { SHOW_MS } from "./clock.ts";
import { type Board, CLEARED, type Event, type Player, type Slot, type State } from "./types.ts";
import { occupiedSlots } from "./view.ts";

/** A state and the events that led to it. Every event in Memory is public. */
export interface Change {
  readonly state: State;
  readonly events: readonly Event[];
}

export function withBoard(state: State, changes: Partial<Board>): State {
  return { ...state, board: { ...state.board, ...changes } };
}

export function withPlayer(state: State, seat: Seat, changes: Partial<Player>): State {
  const players = state.board.players.map((player, index) =>
    index === seat ? { ...player, ...changes } : player,
  );
  return withBoard(state, { players });
}

export function cardAt(state: State, slot: Slot): CardId {
  return state.layout[slot] as CardId;
}

export function cardsLeft(state: State): CardId[] {
  return occupiedSlots(state.board).map((slot) => cardAt(state, slot));
}

export function allFaceUp(state: State): string[] {
  return state.board.slots.map((held, slot) => (held === CLEARED ? held : cardAt(state, slot)));
}

export function showing(state: State, phase: keyof typeof SHOW_MS, now: number): State {
  return withBoard(state, { phase, until: now + SHOW_MS[phase] });
}

export function after(events: readonly Event[], change: Change): Change {
  return { state: change.state, events: [...events, ...change.events] };
}
