import * as z from "zod";
import type { Env, Game, Seat, SeatView, Status, Step } from "../game.ts";
import { tell } from "../told.ts";
import { type Change, withPlayer } from "./change.ts";
import { accept, decline, flip } from "./flip.ts";
import { flippableSlots, isWaiting, whyNot } from "./legal.ts";
import { hint, peek } from "./look.ts";
import { deal, getReady } from "./setup.ts";
import { NO_LOOK, turnBack } from "./turn.ts";
import { type MemoryTypes, MODES, type Move, SIZES, type Slot, type State } from "./types.ts";

const mode = z.enum(MODES);
const slot = z
  .int()
  .min(0)
  .lt(Math.max(...SIZES));

function apply(state: State, seat: Seat, move: Move, env: Env): Change {
  const { now } = env;
  const settled = (): State => (state.board.phase === "miss" ? turnBack(state, now).state : state);
  switch (move.type) {
    case "ready":
      return getReady(state, seat, now);
    case "mode":
      return {
        state: withPlayer(state, seat, { mode: move.mode }),
        events: [{ type: "mode", seat, mode: move.mode }],
      };
    case "flip":
      return flip(move.mode ? withPlayer(settled(), seat, { mode: move.mode }) : settled(), move.slot, now);
    case "accept":
      return accept(state, now);
    case "decline":
      return decline(state, now);
    case "hint":
      return hint(settled(), env);
    case "peek":
      return peek(settled(), now);
  }
}

function told({ state, events }: Change): Step<MemoryTypes> {
  return { state, events: events.map((event) => tell(event)) };
}

function status({ board, turn }: State): Status {
  const seats = board.players.map((_, seat) => seat);
  if (board.phase === "ready") {
    return { over: false, turn, pause: true, awaiting: seats.filter((seat) => !board.players[seat]?.ready) };
  }
  if (board.phase !== "over") return { over: false, turn, awaiting: isWaiting(board) ? [] : [board.active] };
  const scores = board.players.map((player) => player.score);
  const top = Math.max(...scores);
  return { over: true, turn, scores, winners: seats.filter((seat) => scores[seat] === top) };
}

function fallback({ board, seat }: SeatView<MemoryTypes>): Move {
  if (board.phase === "ready") return { type: "ready" };
  if (board.phase === "offer") return { type: "decline" };
  return { type: "flip", slot: flippableSlots(board, seat)[0] as Slot };
}

export const memory: Game<MemoryTypes> = {
  id: "memory",
  revision: 1,
  seats: { min: 1, max: 4 },
  options: z.strictObject({ size: z.literal(SIZES, "A board holds 16, 32 or 64 cards.").default(16) }),
  move: z.discriminatedUnion("type", [
    z.object({ type: z.literal("flip"), slot, mode: mode.optional() }),
    z.object({ type: z.literal("mode"), mode }),
    z.object({ type: z.literal(["ready", "accept", "decline", "hint", "peek"]) }),
  ]),

  setup: ({ options, seats }, { random }) => told(deal(options.size, seats, random)),
  play: (state, seat, move, env) => whyNot(state.board, seat, move) ?? told(apply(state, seat, move, env)),
  status,
  timer: {
    due: (state) => state.board.until,
    fire: (state, { now }) => told(turnBack(state, now)),
  },

  board: (state) => state.board,
  secret: (state, seat) => (seat === state.board.active ? state.look : NO_LOOK),
  fallback,
};
