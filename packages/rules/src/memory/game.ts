import * as z from "zod";
import type { Game, Progress, Seat, SeatView, Status } from "../game.ts";
import { topScorers } from "../top-scorers.ts";
import { announce, type Draft, transition } from "../transition.ts";
import { accept, decline, flip } from "./flip.ts";
import { hint, peek } from "./hint-and-peek.ts";
import { check, flippableSlots, isWaiting } from "./legal.ts";
import { getReady, setup } from "./setup.ts";
import { changePlayer, finish, NO_LOOK, turnBack, whilePaused } from "./turn.ts";
import {
  type Board,
  CLEARED,
  type MemoryTypes,
  MODES,
  type Move,
  SIZES,
  type Slot,
  type State,
} from "./types.ts";

const mode = z.enum(MODES);
const slot = z
  .int()
  .min(0)
  .lt(Math.max(...SIZES));

function copyOf(state: State): State {
  return { ...state, board: { ...state.board } };
}

function apply(draft: Draft<MemoryTypes>, seat: Seat, move: Move): void {
  if (move.type === "ready") getReady(draft, seat);
  else if (move.type === "accept") accept(draft);
  else if (move.type === "decline") decline(draft);
  else if (move.type === "mode") {
    changePlayer(draft, seat, { mode: move.mode });
    announce(draft, { type: "mode", seat, mode: move.mode });
  } else {
    // A solo player need not wait for a miss to turn back.
    if (draft.state.board.phase === "miss") turnBack(draft);
    if (move.type === "hint") hint(draft);
    else if (move.type === "peek") peek(draft);
    else {
      if (move.mode) changePlayer(draft, seat, { mode: move.mode });
      flip(draft, move.slot);
    }
  }
}

function endShowing(draft: Draft<MemoryTypes>): void {
  const { phase, active } = draft.state.board;
  announce(draft, phase === "preview" ? { type: "begun", seat: active } : { type: "turnedBack" });
  turnBack(draft);
}

function status({ board, turn }: State): Status {
  if (board.phase === "ready") {
    const awaiting = board.players.flatMap((player, seat) => (player.ready ? [] : [seat]));
    return { over: false, turn, pause: true, awaiting };
  }
  if (board.phase !== "over") return { over: false, turn, awaiting: isWaiting(board) ? [] : [board.active] };
  const scores = board.players.map((player) => player.score);
  return { over: true, turn, scores, winners: topScorers(scores) };
}

function fallback({ board, seat }: SeatView<MemoryTypes>): Move {
  if (board.phase === "ready") return { type: "ready" };
  if (board.phase === "offer") return { type: "decline" };
  return { type: "flip", slot: flippableSlots(board, seat)[0] as Slot };
}

function progress({ players, slots }: Board): Progress {
  const cleared = slots.filter((shown) => shown === CLEARED);
  return { scores: players.map((player) => player.score), done: cleared.length / slots.length };
}

export const memory: Game<MemoryTypes> = {
  id: "memory",
  revision: 1,
  seats: { min: 1, max: 4 },
  playsSlowly: false,
  options: z.strictObject({ size: z.literal(SIZES, "A board holds 16, 32 or 64 cards.").default(16) }),
  move: z.discriminatedUnion("type", [
    z.object({ type: z.literal("flip"), slot, mode: mode.optional() }),
    z.object({ type: z.literal("mode"), mode }),
    z.object({ type: z.literal(["ready", "accept", "decline", "hint", "peek"]) }),
  ]),

  progress,
  setup,
  check,
  play: (state, seat, move, env) =>
    check({ board: state.board, seat }, move) ??
    transition(copyOf(state), env, (draft) => apply(draft, seat, move)),
  status,
  end: (state, env) => transition<MemoryTypes>(copyOf(state), env, (draft) => finish(draft, "stopped")),
  timer: {
    due: (state) => state.board.until,
    shownIn: ({ board }) => board.until,
    fire: (state, env) => transition(copyOf(state), env, endShowing),
  },

  board: (state) => state.board,
  secret: (state, seat) => (seat === state.board.active ? state.look : NO_LOOK),
  whilePaused,
  fallback,
};
