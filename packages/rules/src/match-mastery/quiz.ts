import type { Seat } from "../game.ts";
import { announce, type Draft } from "../transition.ts";
import { choicesFor, isMeaningOf, isSameAnswer } from "./answers.ts";
import { finish, quizLeaders } from "./ending.ts";
import { noteMisses } from "./misses.ts";
import type { QuizMove } from "./moves.ts";
import type { Contestant, Event, MatchMastery, Quiz, State } from "./types.ts";

export const QUIZ = { questions: 5, knockouts: 10, answerMs: 60_000, verdictMs: 10_000 } as const;

/** The move must be legal. */
export function playQuiz(draft: Draft<MatchMastery>, seat: Seat, move: QuizMove): void {
  const quiz = draft.state.quiz as Quiz;
  if (move.type === "judge") judge(draft, quiz, move.right);
  else if (quiz.stage === "judging") closeStage(draft);
  else {
    const waiting = quiz.waiting.filter((other) => other !== seat);
    const contestants = quiz.contestants.map((one) =>
      one.seat === seat && move.type === "answer" ? { ...one, answer: move.text } : one,
    );
    draft.state.quiz = { ...quiz, waiting, contestants };
    announce(draft, { type: move.type === "ready" ? "readied" : "answered", seat });
    if (waiting.length === 0) closeStage(draft);
  }
}

/** Moves on when everyone awaited has been heard, or the time is up. */
export function closeStage(draft: Draft<MatchMastery>): void {
  const quiz = draft.state.quiz as Quiz;
  if (quiz.stage === "answering") {
    const contestants = quiz.contestants.map((one) => markWithoutMaster(draft.state, quiz, one));
    judgeOrConclude(draft, { ...quiz, contestants });
  } else if (quiz.stage === "judging") {
    const { master, ...withoutMaster } = quiz;
    draft.state.quiz = withoutMaster;
    announce(draft, { type: "masterPassed", seat: master as Seat });
    // The answers of the abandoned question count for nobody, so a fresh name takes its number.
    ask(draft, withoutMaster, quiz.number);
  } else if (isSettled(quiz)) finish(draft);
  else ask(draft, quiz, quiz.number + 1);
}

/** The answer that the quiz master is to judge next. */
export function unjudged({ contestants }: Quiz): string | undefined {
  return contestants.find(isUnjudged)?.answer;
}

function isUnjudged(one: Contestant): one is Contestant & { readonly answer: string } {
  return one.answer !== undefined && one.right === undefined;
}

function isSettled({ number, contestants }: Quiz): boolean {
  return number === QUIZ.questions + QUIZ.knockouts || contestants.filter(({ out }) => !out).length === 1;
}

function ask(draft: Draft<MatchMastery>, quiz: Quiz, number: number): void {
  const { state, now, random } = draft;
  const [name, ...unused] = quiz.unused;
  if (name === undefined) {
    finish(draft);
    return;
  }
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
  enterStage(draft, next, { type: "asked", number, name });
}

export function unanswered({ seat, points, out }: Contestant): Contestant {
  return { seat, points, out };
}

/** Leaves unmarked an answer that the quiz master must judge. */
function markWithoutMaster(state: State, quiz: Quiz, one: Contestant): Contestant {
  if (one.out) return one;
  if (one.answer === undefined) return { ...one, right: false };
  const right = isMeaningOf(state, quiz.name, one.answer);
  return right || quiz.master === undefined ? { ...one, right } : one;
}

/** One judgement covers everyone who gave that answer. */
function judge(draft: Draft<MatchMastery>, quiz: Quiz, right: boolean): void {
  const judged = unjudged(quiz) as string;
  const contestants = quiz.contestants.map((one) =>
    isUnjudged(one) && isSameAnswer(draft.state, one.answer, judged) ? { ...one, right } : one,
  );
  judgeOrConclude(draft, { ...quiz, contestants });
}

function judgeOrConclude(draft: Draft<MatchMastery>, quiz: Quiz): void {
  const { master } = quiz;
  if (master === undefined || unjudged(quiz) === undefined) conclude(draft, quiz);
  else {
    const next: Quiz = { ...quiz, stage: "judging", waiting: [master], due: draft.now + QUIZ.answerMs };
    enterStage(draft, next, { type: "judging", seat: master });
  }
}

function conclude(draft: Draft<MatchMastery>, quiz: Quiz): void {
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
    due: draft.now + QUIZ.verdictMs,
  };
  for (const { seat, right } of asked)
    if (!right) noteMisses(draft, seat, "mistaken", (pair) => pair.name === quiz.name);
  enterStage(draft, next, {
    type: "marked",
    right: seatsOf(asked.filter(({ right }) => right)),
    out: seatsOf(asked).filter((seat) => !staying.includes(seat)),
  });
}

function seatsOf(contestants: readonly Contestant[]): Seat[] {
  return contestants.map(({ seat }) => seat);
}

function enterStage(draft: Draft<MatchMastery>, quiz: Quiz, event: Event): void {
  draft.state.turn++;
  draft.state.quiz = quiz;
  announce(draft, event);
}
