import { dealingUpTo } from "../dealing.ts";
import type { Env, Game, Hindsight, Progress, Seat, SeatView, Status, Step } from "../game.ts";
import type { Refusal } from "../refusal.ts";
import { type Draft, transition } from "../transition.ts";
import { finish, getReady, isTimeUp, meetDeadline, nextDue, winnersOf } from "./clock.ts";
import { check } from "./legal.ts";
import { type Move, moveSchema, type Options, optionsSchema, PAIRS } from "./moves.ts";
import { triesOf, tryPair } from "./pairing.ts";
import { NO_CARDS, setup } from "./setup.ts";
import type { Board, Event, MatchRace, Secret, State } from "./types.ts";

function step(state: State, env: Env, work: (draft: Draft<MatchRace>) => void): Step<MatchRace> {
  return transition({ ...state, board: { ...state.board } }, env, work);
}

function secretOf({ board, runners }: State, seat: Seat): Secret {
  return (board.phase === "race" && runners[seat]?.secret) || NO_CARDS;
}

function play(state: State, seat: Seat, move: Move, env: Env): Step<MatchRace> | Refusal {
  return (
    check({ board: state.board, seat, secret: secretOf(state, seat) }, move) ??
    step(state, env, (draft) => {
      if (move.type === "ready") getReady(draft, seat);
      // A late move may reach the table before its timer does.
      else if (isTimeUp(draft)) finish(draft);
      else tryPair(draft, seat, move);
    })
  );
}

function status(state: State): Status {
  const { turn, runners } = state;
  const { phase, lanes } = state.board;
  if (phase === "over")
    return { over: true, turn, scores: lanes.map(({ score }) => score), winners: winnersOf(state) };
  if (phase === "ready")
    return {
      over: false,
      turn,
      pause: true,
      awaiting: lanes.flatMap(({ ready }, seat) => (ready ? [] : [seat])),
    };
  const awaiting = runners.flatMap(({ inFront, secret }, seat) =>
    inFront.length > 0 && secret.heldUntil === undefined ? [seat] : [],
  );
  return { over: false, turn, awaiting, awaitedSince: runners.map(({ since }) => since) };
}

function fallback({ board, secret }: SeatView<MatchRace>): Move {
  const [[name = ""], [meaning = ""]] = [secret.names, secret.meanings];
  return board.phase === "ready" ? { type: "ready" } : { type: "pair", name, meaning };
}

/** A correction is not there to be looked up when its name comes back. */
function recall({ phase }: Board, event: Event): Event | undefined {
  if (event.type === "racing" || event.type === "released") return undefined;
  return event.type === "missed" && phase !== "over" ? undefined : event;
}

function progress({ lanes, pairs }: Board): Progress {
  const all = lanes.reduce((sum, { cleared }) => sum + cleared, 0);
  return {
    scores: lanes.map(({ score }) => score),
    done: all / (pairs * lanes.length),
    lanes: lanes.map(({ cleared }) => cleared / pairs),
  };
}

export const matchRace: Game<MatchRace> = {
  id: "match-race",
  revision: 1,
  seats: { min: 1, max: 8 },
  playsSlowly: false,
  options: optionsSchema,
  move: moveSchema,
  usesPack: {
    mayStudy: (options: Options): boolean => options.study === true,
    tries: triesOf,
    dealing: dealingUpTo(PAIRS.max),
  },
  rivals: "everyone",
  progress,
  setup,
  check,
  play,
  status,
  end: (state: State, env: Env): Step<MatchRace> => step({ ...state, stopped: true }, env, finish),
  timer: {
    due: nextDue,
    shownIn: ({ board, secret }) => nextDue({ board, runners: [{ secret }] }),
    fire: (state: State, env: Env): Step<MatchRace> => step(state, env, meetDeadline),
  },
  board: (state: State): Board => state.board,
  secret: secretOf,
  // With the clock stopped, the cards would be free thinking time.
  whilePaused: (state: State): State => ({
    ...state,
    runners: state.runners.map((runner) => ({ ...runner, secret: NO_CARDS })),
  }),
  fallback,
  recall,
  lookBack: (): Hindsight => "board",
};
