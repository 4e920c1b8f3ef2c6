import type { Env, Seat, Step } from "../game.ts";
import { tell } from "../told.ts";
import { choicesFor, isMeaningOf, plainly } from "./answers.ts";
import { finish, quizLeaders } from "./ending.ts";
import { noteMisses } from "./misses.ts";
import type { QuizMove } from "./moves.ts";
import type { Contestant, Event, MatchMastery, Quiz, State } from "./types.ts";

export const QUIZ = { questions: 5, knockouts: 10, answerMs: 60_000, verdictMs: 10_000 } as const;

type QuizStep = Step<MatchMastery>;

/** The move must be legal. */
export function playQuiz(state: State, quiz: Quiz, seat: Seat, move: QuizMove, env: Env): QuizStep {
  if (move.type === "judge") return judge(state, quiz, move.right, env);
  if (quiz.stage === "judging") return closeStage(state, quiz, env);
  const next: Quiz = {
    ...quiz,
    waiting: quiz.waiting.filter((other) => other !== seat),
    contestants: quiz.contestants.map((one) =>
      one.seat === seat && move.type === "answer" ? { ...one, answer: move.text } : one,
    ),
  };
  const step =
    next.waiting.length > 0 ? { state: { ...state, quiz: next }, events: [] } : closeStage(state, next, env);
  return after({ type: move.type === "ready" ? "readied" : "answered", seat }, step);
}

/** Moves on when everyone awaited has been heard, or the time is up. */
export function closeStage(state: State, quiz: Quiz, env: Env): QuizStep {
  switch (quiz.stage) {
    case "gathering":
    case "verdict":
      return isSettled(quiz) ? finish({ ...state, quiz }) : ask(state, quiz, quiz.number + 1, env);
    case "answering": {
      const contestants = quiz.contestants.map((one) => markUnasked(state, quiz, one));
      return judgeOrConclude(state, { ...quiz, contestants }, env);
    }
    case "judging": {
      const { master, ...unled } = quiz;
      // The answers of the abandoned question count for nobody, so a fresh name takes its number.
      return after({ type: "masterPassed", seat: master as Seat }, ask(state, unled, quiz.number, env));
    }
  }
}

/** The answer that the quiz master is to judge next. */
export function unjudged({ contestants }: Quiz): string | undefined {
  return contestants.find((one) => one.answer !== undefined && one.right === undefined)?.answer;
}

function isSettled({ number, contestants }: Quiz): boolean {
  return number === QUIZ.questions + QUIZ.knockouts || contestants.filter(({ out }) => !out).length === 1;
}

function ask(state: State, quiz: Quiz, number: number, { now, random }: Env): QuizStep {
  const [name, ...unused] = quiz.unused;
  if (name === undefined) return finish({ ...state, quiz });
  const next: Quiz = {
    ...quiz,
    stage: "answering",
    number,
    name,
    unused,
    choices: quiz.master === undefined ? choicesFor(state, name, unused, random) : [],
    waiting: quiz.contestants.filter(({ out }) => !out).map(({ seat }) => seat),
    due: now + QUIZ.answerMs,
    contestants: quiz.contestants.map(unanswered),
  };
  return enter(state, next, { type: "asked", number, name });
}

export function unanswered({ seat, points, out }: Contestant): Contestant {
  return { seat, points, out };
}

/** Marks every answer that needs no quiz master. */
function markUnasked(state: State, quiz: Quiz, one: Contestant): Contestant {
  if (one.out) return one;
  if (one.answer === undefined) return { ...one, right: false };
  const right = isMeaningOf(state, quiz.name, one.answer);
  return right || quiz.master === undefined ? { ...one, right } : one;
}

/** One judgement covers everyone who gave that answer. */
function judge(state: State, quiz: Quiz, right: boolean, env: Env): QuizStep {
  const judged = plainly(unjudged(quiz) as string);
  const contestants = quiz.contestants.map((one) =>
    one.answer !== undefined && plainly(one.answer) === judged ? { ...one, right } : one,
  );
  return judgeOrConclude(state, { ...quiz, contestants }, env);
}

function judgeOrConclude(state: State, quiz: Quiz, { now }: Env): QuizStep {
  const { master } = quiz;
  if (master === undefined || unjudged(quiz) === undefined) return conclude(state, quiz, now);
  const next: Quiz = { ...quiz, stage: "judging", waiting: [master], due: now + QUIZ.answerMs };
  return enter(state, next, { type: "judging", seat: master });
}

function conclude(state: State, quiz: Quiz, now: number): QuizStep {
  const asked = quiz.contestants.filter(({ out }) => !out);
  const scored = quiz.contestants.map((one) => (one.right ? { ...one, points: one.points + 1 } : one));
  // From the fifth answer on only the leaders stay in. They enter each knockout question level, so being
  // wrong when another is right is the same as falling behind.
  const staying = quiz.number < QUIZ.questions ? seatsOf(asked) : quizLeaders(scored);
  const next: Quiz = {
    ...quiz,
    stage: "verdict",
    contestants: scored.map((one) => ({ ...one, out: !staying.includes(one.seat) })),
    waiting: [...seatsOf(asked), ...(quiz.master === undefined ? [] : [quiz.master])],
    due: now + QUIZ.verdictMs,
  };
  const noted = asked
    .filter(({ right }) => !right)
    .reduce((so, { seat }) => noteMisses(so, seat, "mistaken", (pair) => pair.name === quiz.name), state);
  return enter(noted, next, {
    type: "marked",
    right: seatsOf(asked.filter(({ right }) => right)),
    out: seatsOf(asked).filter((seat) => !staying.includes(seat)),
  });
}

function seatsOf(contestants: readonly Contestant[]): Seat[] {
  return contestants.map(({ seat }) => seat);
}

function enter(state: State, quiz: Quiz, event: Event): QuizStep {
  return { state: { ...state, turn: state.turn + 1, quiz }, events: [tell(event)] };
}

function after(event: Event, { state, events }: QuizStep): QuizStep {
  return { state, events: [tell(event), ...events] };
}
