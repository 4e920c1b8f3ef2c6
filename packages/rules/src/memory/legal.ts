import type { Seat } from "../game.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { type Board, CLEARED, type Move, type Slot } from "./types.ts";
import { isSolo, occupiedSlots, playerAt } from "./view.ts";

const OFFER_OPEN = refuse("offer-open", "Accept or decline the bonus first.");
const NOT_STARTED = refuse("not-started", "Play starts after the preview.");
const SHOWING = refuse("cards-showing", "Wait until the cards have turned back.");

/** Why `seat` may not make `move` now, or undefined if it may. It reads only what everyone sees. */
export function whyNot(board: Board, seat: Seat, move: Move): Refusal | undefined {
  const { phase } = board;
  if (phase === "over") return refuse("match-over", "The match is over.");
  if (move.type === "mode") return undefined;
  if (move.type === "ready") {
    return playerAt(board, seat).ready ? refuse("already-ready", "You are already ready.") : undefined;
  }
  if (phase === "ready" || phase === "preview") return NOT_STARTED;
  if (seat !== board.active) return refuse("not-your-turn", "It is not your turn.");
  if (move.type === "accept" || move.type === "decline") {
    return phase === "offer" ? undefined : refuse("no-offer", "No bonus is on offer.");
  }
  if (phase === "offer") return OFFER_OPEN;
  if (isWaiting(board)) return SHOWING;
  return move.type === "flip" ? whyNotFlip(board, move.slot) : whyNotLook(board, move.type);
}

function whyNotFlip(board: Board, slot: Slot): Refusal | undefined {
  const held = board.slots[slot];
  if (held === undefined) return refuse("no-such-slot", "The board has no such slot.");
  if (held === CLEARED) return refuse("slot-cleared", "That card has already been cleared.");
  if (isMidAttempt(board) && board.flipped.includes(slot)) {
    return refuse("already-flipped", "That card is already face up.");
  }
  return undefined;
}

function whyNotLook(board: Board, look: "hint" | "peek"): Refusal | undefined {
  const { hints, peeks } = playerAt(board, board.active);
  if (look === "hint" && hints === 0) return refuse("no-hints", "You have no Hints left.");
  if (look === "peek" && peeks === 0) return refuse("no-peeks", "You have no Peeks left.");
  return isMidAttempt(board)
    ? refuse("mid-attempt", "Hints and Peeks are used between attempts.")
    : undefined;
}

/** Whether the flipped cards still count. Those of a miss are only waiting to turn back. */
export function isMidAttempt(board: Board): boolean {
  return board.phase !== "miss" && board.flipped.length > 0;
}

/** Whether only a timer can move the game on. A solo player may cut a miss short. */
export function isWaiting(board: Board): boolean {
  return board.until !== undefined && !(board.phase === "miss" && isSolo(board));
}

export function flippableSlots(board: Board, seat: Seat): Slot[] {
  return occupiedSlots(board).filter((slot) => !whyNot(board, seat, { type: "flip", slot }));
}
