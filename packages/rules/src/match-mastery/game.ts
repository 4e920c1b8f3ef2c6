import { dealingUpTo } from "../dealing.ts";
import type { Env, Game, Hindsight, Progress, Seat, SeatView, Status, Step, Terms } from "../game.ts";
import type { Refusal } from "../refusal.ts";
import { type Draft, transition } from "../transition.ts";
import { listCards } from "./cards.ts";
import { finish, winnersOf } from "./ending.ts";
import { allows, check, handOf } from "./legal.ts";
import { isQuizMove, type Move, moveSchema, type Options, optionsSchema, PAIRS } from "./moves.ts";
import { closeStage, playQuiz } from "./quiz.ts";
import { setup } from "./setup.ts";
import { triesOf } from "./tries.ts";
import { playTurn } from "./turn.ts";
import type { Board, MatchMastery, State } from "./types.ts";
import { boardOf, recall, secretOf } from "./view.ts";

function apply(draft: Draft<MatchMastery>, seat: Seat, move: Move): void {
  if (isQuizMove(move)) playQuiz(draft, seat, move);
  else playTurn(draft, move);
}

function play(state: State, seat: Seat, move: Move, env: Env): Step<MatchMastery> | Refusal {
  const view = { board: boardOf(state), seat, secret: secretOf(state, seat) };
  return (
    check(view, move) ?? transition<MatchMastery>({ ...state }, env, (draft) => apply(draft, seat, move))
  );
}

function status(state: State): Status {
  const { turn, quiz } = state;
  if (state.phase === "over") return { over: true, turn, scores: state.scores, winners: winnersOf(state) };
  if (!quiz) return { over: false, turn, awaiting: [state.active] };
  const playing = { over: false, turn, awaiting: quiz.waiting } as const;
  return quiz.stage === "gathering" ? { ...playing, pause: true } : playing;
}

/** Ends the turn if it may be ended, and otherwise lays a card. It never tries a match or an answer. */
function fallback(view: SeatView<MatchMastery>): Move {
  const { quiz } = view.board;
  if (quiz) return allows(view, { type: "ready" }) ? { type: "ready" } : { type: "pass" };
  const [card] = listCards(handOf(view.secret));
  return card && !allows(view, { type: "endTurn" }) ? { type: "lay", ...card } : { type: "endTurn" };
}

function progress({ phase, scores, collected, decks, hands, middle }: Board): Progress {
  const left = hands.reduce((sum, hand) => sum + hand.name, decks.name + middle.name.length);
  return { scores, done: phase === "play" ? collected.length / (collected.length + left) : 1 };
}

export const matchMastery: Game<MatchMastery> = {
  id: "match-mastery",
  revision: 2,
  seats: { min: 2, max: 8 },
  playsSlowly: true,
  options: optionsSchema,
  move: moveSchema,
  usesPack: {
    mayStudy: (options: Options): boolean => options.study,
    tries: triesOf,
    dealing: dealingUpTo(PAIRS.max),
  },
  setup: (terms: Terms<Options>, env: Env): Step<MatchMastery> => setup(2, terms, env),
  progress,
  check,
  play,
  status,
  end: ({ quiz: _, ...state }: State, env: Env): Step<MatchMastery> => transition(state, env, finish),
  timer: {
    due: (state: State): number | undefined => (state.phase === "quiz" ? state.quiz?.due : undefined),
    shownIn: ({ board }): number | undefined => (board.phase === "quiz" ? board.quiz?.due : undefined),
    fire: (state: State, env: Env): Step<MatchMastery> => transition({ ...state }, env, closeStage),
  },
  board: boardOf,
  secret: secretOf,
  fallback,
  recall,
  lookBack: (now: State): Hindsight => (now.phase === "quiz" ? "nothing" : "board"),
};

/** Marks typed answers by their letters alone, and tells cards apart by characters that draw nothing. */
export const matchMastery1: Game<MatchMastery> = {
  ...matchMastery,
  revision: 1,
  setup: (terms: Terms<Options>, env: Env): Step<MatchMastery> => setup(1, terms, env),
};
