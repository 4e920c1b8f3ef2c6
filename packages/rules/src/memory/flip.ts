import { announce, type Draft } from "../transition.ts";
import { started, stopped } from "./clock.ts";
import { cardAt } from "./layout.ts";
import { alikeIn, isMatch } from "./matching.ts";
import { BONUS_STAKES, MATCH_POINTS, MISMATCH_PENALTY } from "./scoring.ts";
import { changePlayer, clear, showMiss } from "./turn.ts";
import { FACE_DOWN, type MemoryTypes, type Slot } from "./types.ts";
import { bonusAsked, playerAt } from "./view.ts";

export function flip(draft: Draft<MemoryTypes>, slot: Slot): void {
  const { state } = draft;
  const { board } = state;
  const { flipped, active: seat } = board;
  const first = flipped[0];
  const bonus = board.phase === "bonus" ? bonusAsked(board) : undefined;
  board.slots = board.slots.with(slot, cardAt(state, slot));
  board.flipped = [...flipped, slot];
  if (first === undefined) announce(draft, { type: "flipped", seat });
  else if (!bonus) judgeAttempt(draft, first, slot);
  else {
    const { gain, risk } = BONUS_STAKES[bonus.nth];
    const won = isMatch(cardAt(state, first), cardAt(state, slot), "location");
    changePlayer(draft, seat, { score: playerAt(board, seat).score + (won ? gain : -risk) });
    announce(draft, { type: won ? "bonusWon" : "bonusLost", seat, ...bonus });
    if (won) offerOrClear(draft, first);
    else clear(draft, flipped);
  }
}

function judgeAttempt(draft: Draft<MemoryTypes>, first: Slot, second: Slot): void {
  const { state } = draft;
  const { active: seat, flipped } = state.board;
  const { mode, score, attempts, matches } = playerAt(state.board, seat);
  const alike = alikeIn(cardAt(state, first), cardAt(state, second));
  if (!alike.includes(mode)) {
    changePlayer(draft, seat, { score: score - MISMATCH_PENALTY, attempts: attempts + 1 });
    announce(draft, { type: "missed", seat, mode, alike });
    showMiss(draft);
    return;
  }
  changePlayer(draft, seat, {
    score: score + MATCH_POINTS[mode],
    attempts: attempts + 1,
    matches: matches + 1,
  });
  announce(draft, { type: "matched", seat, mode });
  if (mode === "location") offerOrClear(draft, first);
  else clear(draft, flipped);
}

function offerOrClear(draft: Draft<MemoryTypes>, first: Slot): void {
  const { state } = draft;
  const { board } = state;
  const more = board.slots.some(
    (held, slot) => held === FACE_DOWN && isMatch(cardAt(state, first), cardAt(state, slot), "location"),
  );
  if (more) {
    board.phase = "offer";
    board.clock = stopped(board.clock, draft.now);
    announce(draft, { type: "offered", seat: board.active, ...bonusAsked(board) });
  } else clear(draft, board.flipped);
}

export function accept(draft: Draft<MemoryTypes>): void {
  const { board } = draft.state;
  board.phase = "bonus";
  board.clock = started(board.clock, draft.now);
  announce(draft, { type: "accepted", seat: board.active });
}

export function decline(draft: Draft<MemoryTypes>): void {
  const { active, flipped } = draft.state.board;
  announce(draft, { type: "declined", seat: active });
  clear(draft, flipped);
}
