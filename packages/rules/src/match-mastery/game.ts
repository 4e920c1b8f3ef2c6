import type { Env, Game, Hindsight, Seat, Status, Step } from "../game.ts";
import type { Refusal } from "../refusal.ts";
import { deal } from "./deal.ts";
import { winnersOf } from "./ending.ts";
import { fallback, refusalOf } from "./legal.ts";
import { isQuizMove, type Move, moveSchema, type Options, optionsSchema } from "./moves.ts";
import { closeStage, playQuiz } from "./quiz.ts";
import { playTurn } from "./turn.ts";
import type { MatchMastery, Quiz, State } from "./types.ts";
import { boardOf, recall, secretOf } from "./view.ts";

function play(state: State, seat: Seat, move: Move, env: Env): Step<MatchMastery> | Refusal {
  const refusal = refusalOf({ board: boardOf(state), seat, secret: secretOf(state, seat) }, move);
  if (refusal) return refusal;
  return isQuizMove(move) ? playQuiz(state, state.quiz as Quiz, seat, move, env) : playTurn(state, move, env);
}

function status(state: State): Status {
  const { turn, quiz } = state;
  if (state.phase === "over") return { over: true, turn, scores: state.scores, winners: winnersOf(state) };
  if (!quiz) return { over: false, turn, awaiting: [state.active] };
  const playing = { over: false, turn, awaiting: quiz.waiting } as const;
  return quiz.stage === "gathering" ? { ...playing, pause: true } : playing;
}

export const matchMastery: Game<MatchMastery> = {
  id: "match-mastery",
  revision: 1,
  seats: { min: 2, max: 8 },
  options: optionsSchema,
  move: moveSchema,
  usesPack: { mayStudy: (options: Options): boolean => options.study },
  setup: deal,
  play,
  status,
  timer: {
    due: (state: State): number | undefined => (state.phase === "quiz" ? state.quiz?.due : undefined),
    fire: (state: State, env: Env): Step<MatchMastery> => closeStage(state, state.quiz as Quiz, env),
  },
  board: boardOf,
  secret: secretOf,
  fallback,
  recall,
  lookBack: (now: State): Hindsight => (now.phase === "quiz" ? "nothing" : "board"),
};
