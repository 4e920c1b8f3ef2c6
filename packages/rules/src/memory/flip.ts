import { after, type Change, cardAt, withBoard, withPlayer } from "./change.ts";
import { started, stopped } from "./clock.ts";
import { alikeIn, isMatch } from "./matching.ts";
import { BONUS_STAKES, MATCH_POINTS, MISMATCH_PENALTY } from "./scoring.ts";
import { clear, showMiss } from "./turn.ts";
import { FACE_DOWN, type Slot, type State } from "./types.ts";
import { bonusAsked, playerAt } from "./view.ts";

export function flip(state: State, slot: Slot, now: number): Change {
  const { phase, slots, flipped, active } = state.board;
  const up = withBoard(state, { slots: slots.with(slot, cardAt(state, slot)), flipped: [...flipped, slot] });
  const first = flipped[0];
  if (first === undefined) return { state: up, events: [{ type: "flipped", seat: active }] };
  if (phase === "flip") return judgeAttempt(up, first, slot, now);

  const bonus = bonusAsked(state.board);
  const { gain, risk } = BONUS_STAKES[bonus.nth];
  const won = isMatch(cardAt(state, first), cardAt(state, slot), "location");
  const scored = withPlayer(up, active, { score: playerAt(up.board, active).score + (won ? gain : -risk) });
  return won
    ? after([{ type: "bonusWon", seat: active, ...bonus }], offerOrClear(scored, first, now))
    : after([{ type: "bonusLost", seat: active, ...bonus }], clear(scored, flipped, now));
}

function judgeAttempt(state: State, first: Slot, second: Slot, now: number): Change {
  const { active: seat, flipped } = state.board;
  const { mode, score, attempts, matches } = playerAt(state.board, seat);
  const alike = alikeIn(cardAt(state, first), cardAt(state, second));
  if (!alike.includes(mode)) {
    const scored = withPlayer(state, seat, { score: score - MISMATCH_PENALTY, attempts: attempts + 1 });
    return { state: showMiss(scored, now), events: [{ type: "missed", seat, mode, alike }] };
  }
  const scored = withPlayer(state, seat, {
    score: score + MATCH_POINTS[mode],
    attempts: attempts + 1,
    matches: matches + 1,
  });
  return after(
    [{ type: "matched", seat, mode }],
    mode === "location" ? offerOrClear(scored, first, now) : clear(scored, flipped, now),
  );
}

function offerOrClear(state: State, first: Slot, now: number): Change {
  const { slots, flipped, active, clock } = state.board;
  const more = slots.some(
    (held, slot) => held === FACE_DOWN && isMatch(cardAt(state, first), cardAt(state, slot), "location"),
  );
  if (!more) return clear(state, flipped, now);
  return {
    state: withBoard(state, { phase: "offer", clock: stopped(clock, now) }),
    events: [{ type: "offered", seat: active, ...bonusAsked(state.board) }],
  };
}

export function accept(state: State, now: number): Change {
  const { active, clock } = state.board;
  return {
    state: withBoard(state, { phase: "bonus", clock: started(clock, now) }),
    events: [{ type: "accepted", seat: active }],
  };
}

export function decline(state: State, now: number): Change {
  const { active, flipped } = state.board;
  return after([{ type: "declined", seat: active }], clear(state, flipped, now));
}
