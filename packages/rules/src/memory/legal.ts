import type { Seat } from "../game.ts";
import type { Refusal } from "../refusal.ts";
import { refusal } from "./refusals.ts";
import { type Board, CLEARED, type Move, type Slot } from "./types.ts";
import { isSolo, occupiedSlots, playerAt } from "./view.ts";

/** It needs no secret: what is legal follows from what everyone sees. */
export function check({ board, seat }: { board: Board; seat: Seat }, move: Move): Refusal | undefined {
  const { phase } = board;
  if (phase === "over") return refusal("match-over");
  if (move.type === "mode") return undefined;
  if (move.type === "ready") {
    return playerAt(board, seat).ready ? refusal("already-ready") : undefined;
  }
  if (phase === "ready" || phase === "preview") return refusal("not-started.preview");
  if (seat !== board.active) return refusal("not-your-turn");
  if (move.type === "accept" || move.type === "decline") {
    return phase === "offer" ? undefined : refusal("no-offer");
  }
  if (phase === "offer") return refusal("offer-open");
  if (isWaiting(board)) return refusal("cards-showing");
  return move.type === "flip" ? checkFlip(board, move.slot) : checkLook(board, move.type);
}

export function whyNot(board: Board, seat: Seat, move: Move): Refusal | undefined {
  return check({ board, seat }, move);
}

function checkFlip(board: Board, slot: Slot): Refusal | undefined {
  const held = board.slots[slot];
  if (held === undefined) return refusal("no-such-slot");
  if (held === CLEARED) return refusal("slot-cleared");
  if (isMidAttempt(board) && board.flipped.includes(slot)) {
    return refusal("already-flipped");
  }
  return undefined;
}

function checkLook(board: Board, look: "hint" | "peek"): Refusal | undefined {
  const { hints, peeks } = playerAt(board, board.active);
  if (look === "hint" && hints === 0) return refusal("no-hints");
  if (look === "peek" && peeks === 0) return refusal("no-peeks");
  return isMidAttempt(board) ? refusal("mid-attempt") : undefined;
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
  return occupiedSlots(board).filter((slot) => !check({ board, seat }, { type: "flip", slot }));
}
