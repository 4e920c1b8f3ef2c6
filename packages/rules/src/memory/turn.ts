import type { Seat } from "../game.ts";
import { announce, type Draft } from "../transition.ts";
import { started, stopped } from "./clock.ts";
import { SHOW_MS } from "./durations.ts";
import { allFaceUp, cardAt, cardsLeft } from "./layout.ts";
import { holdsMatch } from "./matching.ts";
import {
  CLEARED,
  type Ending,
  FACE_DOWN,
  type MemoryTypes,
  type Player,
  type Secret,
  type Slot,
  type State,
} from "./types.ts";
import { isFace, isSolo } from "./view.ts";

export const NO_LOOK: Secret = { slots: [], cards: [], pairs: [] };

export function changePlayer(
  { state: { board } }: Draft<MemoryTypes>,
  seat: Seat,
  change: Partial<Player>,
): void {
  board.players = board.players.map((player, each) => (each === seat ? { ...player, ...change } : player));
}

function passTurn({ state }: Draft<MemoryTypes>): void {
  state.turn++;
  state.board.active = (state.board.active + 1) % state.board.players.length;
}

/** Starts a phase that keeps cards showing until the timer turns them back. */
export function startShowing({ state, now }: Draft<MemoryTypes>, phase: keyof typeof SHOW_MS): void {
  state.board.phase = phase;
  state.board.until = now + SHOW_MS[phase];
}

export function showMiss(draft: Draft<MemoryTypes>): void {
  // A solo turn passes now, so that a flip racing the timer is not refused as stale.
  if (isSolo(draft.state.board)) passTurn(draft);
  startShowing(draft, "miss");
}

function faceDown(slots: readonly string[]): readonly string[] {
  return slots.some(isFace) ? slots.map((held) => (isFace(held) ? FACE_DOWN : held)) : slots;
}

/** Hides a timed look, which shows again for the time that it had left when play resumes. */
export function whilePaused(state: State): State {
  const { board } = state;
  if (board.until === undefined) return state;
  return { ...state, look: NO_LOOK, board: { ...board, slots: faceDown(board.slots), flipped: [] } };
}

/** Ends a preview, miss, Hint or Peek. */
export function turnBack(draft: Draft<MemoryTypes>): void {
  const { state } = draft;
  const { until: _, ...board } = state.board;
  const slots = faceDown(board.slots);
  state.look = NO_LOOK;
  state.board = { ...board, phase: "flip", slots, flipped: [], clock: started(board.clock, draft.now) };
  // Time spent looking is not taken from the turn clock.
  if (board.phase !== "miss") state.turn++;
  else if (!isSolo(board)) passTurn(draft);
}

/** Takes `found` off the board, and ends the turn or the match. A flipped card not among them is a miss. */
export function clear(draft: Draft<MemoryTypes>, found: readonly Slot[]): void {
  const { state, now } = draft;
  const { board } = state;
  board.slots = board.slots.map((held, slot) => (found.includes(slot) ? CLEARED : held));
  announce(draft, { type: "cleared", slots: found, cards: found.map((slot) => cardAt(state, slot)) });
  const left = cardsLeft(state);
  if (holdsMatch(left)) {
    board.phase = "flip";
    board.flipped = board.flipped.filter((slot) => !found.includes(slot));
    board.clock = started(board.clock, now);
    if (board.flipped.length > 0) showMiss(draft);
    else passTurn(draft);
  } else {
    finish(draft, left.length === 0 ? "all-matched" : "no-more-matches");
  }
}

export function finish(draft: Draft<MemoryTypes>, ending: Ending): void {
  const { state, now } = draft;
  const { until: _, ...board } = state.board;
  state.turn++;
  state.look = NO_LOOK;
  state.board = {
    ...board,
    phase: "over",
    slots: allFaceUp(state),
    flipped: [],
    clock: stopped(board.clock, now),
    ending,
  };
  announce(draft, { type: "ended", ending });
}
