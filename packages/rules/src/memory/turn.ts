import { allFaceUp, type Change, cardAt, cardsLeft, showing, withBoard } from "./change.ts";
import { started, stopped } from "./clock.ts";
import { holdsMatch } from "./matching.ts";
import { CLEARED, type Event, FACE_DOWN, type Secret, type Slot, type State } from "./types.ts";
import { isFace, isSolo } from "./view.ts";

export const NO_LOOK: Secret = { slots: [], cards: [], pairs: [] };

function passTurn(state: State): State {
  const { active, players } = state.board;
  return withBoard({ ...state, turn: state.turn + 1 }, { active: (active + 1) % players.length });
}

/** Keeps the flipped cards up for a moment. */
export function showMiss(state: State, now: number): State {
  // A solo turn passes now, so that a flip racing the timer is not refused as stale.
  return showing(isSolo(state.board) ? passTurn(state) : state, "miss", now);
}

/** Ends a preview, miss, Hint or Peek. */
export function turnBack(state: State, now: number): Change {
  const { until: _, ...board } = state.board;
  const slots = board.slots.some(isFace)
    ? board.slots.map((held) => (isFace(held) ? FACE_DOWN : held))
    : board.slots;
  const hidden: State = {
    ...state,
    look: NO_LOOK,
    board: { ...board, phase: "flip", slots, flipped: [], clock: started(board.clock, now) },
  };
  const events: Event[] = [
    board.phase === "preview" ? { type: "begun", seat: board.active } : { type: "turnedBack" },
  ];
  if (board.phase === "miss") return { state: isSolo(board) ? hidden : passTurn(hidden), events };
  // Time spent looking is not taken from the turn clock.
  return { state: { ...hidden, turn: hidden.turn + 1 }, events };
}

/** Takes `found` off the board, and ends the turn or the match. A flipped card not among them is a miss. */
export function clear(state: State, found: readonly Slot[], now: number): Change {
  const { slots, flipped, clock } = state.board;
  const cleared = withBoard(state, {
    phase: "flip",
    slots: slots.map((held, slot) => (found.includes(slot) ? CLEARED : held)),
    flipped: flipped.filter((slot) => !found.includes(slot)),
    clock: started(clock, now),
  });
  const event: Event = { type: "cleared", slots: found, cards: found.map((slot) => cardAt(state, slot)) };
  const left = cardsLeft(cleared);
  if (holdsMatch(left)) {
    const missed = cleared.board.flipped.length > 0;
    return { state: missed ? showMiss(cleared, now) : passTurn(cleared), events: [event] };
  }
  const ending = left.length === 0 ? "all-matched" : "no-more-matches";
  return {
    state: withBoard(
      { ...cleared, turn: cleared.turn + 1 },
      { phase: "over", slots: allFaceUp(cleared), flipped: [], clock: stopped(clock, now), ending },
    ),
    events: [event, { type: "ended", ending }],
  };
}
