import type { Seat } from "../game.ts";
import { meaningsOf } from "./answers.ts";
import { type BySide, type Cards, NO_CARDS } from "./cards.ts";
import { unanswered, unjudged } from "./quiz.ts";
import type { Board, Event, Misses, Quiz, QuizBoard, QuizEvent, Secret, State } from "./types.ts";

const NONE = [] as const;
const NO_MISSES: Misses = { mistaken: NONE, overlooked: NONE };

const QUIZ_EVENTS: Readonly<Record<QuizEvent["type"], true>> = {
  tied: true,
  readied: true,
  asked: true,
  answered: true,
  judging: true,
  masterPassed: true,
  marked: true,
  finished: true,
};

export function boardOf(state: State): Board {
  const { phase, quiz, played } = state;
  const board: Board = {
    phase,
    active: state.active,
    claiming: state.claiming,
    matches: played.name + played.meaning,
    decks: counted(state.decks),
    hands: state.hands.map(counted),
    scores: state.scores,
    middle: phase === "quiz" ? NO_CARDS : state.middle,
    collected: phase === "quiz" ? NONE : state.collected,
    review: phase === "over" ? state.pairs : NONE,
  };
  return quiz ? { ...board, quiz: quizBoardOf(state, quiz) } : board;
}

export function secretOf(state: State, seat: Seat): Secret {
  const hand = state.hands[seat] as Cards;
  const reshuffled = seat === state.active ? state.reshuffled : NO_CARDS;
  const misses = state.phase === "over" ? (state.misses[seat] as Misses) : NO_MISSES;
  const secret: Secret = {
    names: hand.name,
    meanings: hand.meaning,
    reshuffledNames: reshuffled.name,
    reshuffledMeanings: reshuffled.meaning,
    mistaken: misses.mistaken,
    overlooked: misses.overlooked,
    expected: NONE,
  };
  const { quiz } = state;
  if (!quiz) return secret;
  if (quiz.stage === "judging" && seat === quiz.master)
    return { ...secret, answer: unjudged(quiz) as string, expected: meaningsOf(state.pairs, quiz.name) };
  const answer = quiz.contestants.find((one) => one.seat === seat)?.answer;
  return answer === undefined ? secret : { ...secret, answer };
}

/** During a quiz the history holds only the quiz, whose events name no meaning. */
export function recall(board: Board, event: Event): Event | undefined {
  return board.phase !== "quiz" || event.type in QUIZ_EVENTS ? event : undefined;
}

function counted(cards: Cards): BySide<number> {
  return { name: cards.name.length, meaning: cards.meaning.length };
}

function quizBoardOf(state: State, quiz: Quiz): QuizBoard {
  const { stage, master, number, name, choices, waiting, due, contestants } = quiz;
  const open = stage === "verdict";
  return {
    stage,
    ...(master === undefined ? {} : { master }),
    number,
    name,
    choices,
    waiting,
    ...(due === undefined ? {} : { due }),
    contestants: open ? contestants : contestants.map(unanswered),
    meanings: open ? meaningsOf(state.pairs, name) : NONE,
  };
}
