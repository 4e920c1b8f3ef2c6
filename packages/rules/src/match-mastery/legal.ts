import type { Seat, SeatView } from "../game.ts";
import type { Refusal } from "../refusal.ts";
import { type Card, type Cards, countCards, opposite } from "./cards.ts";
import { isQuizMove, type Move, type QuizMove, type TurnMove } from "./moves.ts";
import { refusal } from "./refusals.ts";
import type { MatchMastery, QuizBoard, Secret } from "./types.ts";

type PlayerView = SeatView<MatchMastery>;

export function handOf(secret: Secret): Cards {
  return { name: secret.names, meaning: secret.meanings };
}

/** Judged from the player's view, which does not hold the answers: a refusal cannot be used to test a pair. */
export function check(view: PlayerView, move: Move): Refusal | undefined {
  const { board, seat } = view;
  if (board.phase === "over") return refusal("match-over");
  if (isQuizMove(move)) return board.quiz ? checkQuiz(board.quiz, seat, move) : refusal("no-quiz");
  if (board.quiz) return refusal("in-quiz");
  return board.active === seat ? checkTurn(view, move) : refusal("not-your-turn");
}

export function allows(view: PlayerView, move: Move): boolean {
  return check(view, move) === undefined;
}

function checkTurn(view: PlayerView, move: TurnMove): Refusal | undefined {
  const { middle, claiming, matches } = view.board;
  const hand = handOf(view.secret);
  switch (move.type) {
    case "claim":
      if (!claiming) return refusal("claims-closed");
      return middle.name.includes(move.name) && middle.meaning.includes(move.meaning)
        ? undefined
        : refusal("not-in-middle");
    case "match": {
      const other = opposite(move.side);
      if (!hand[move.side].includes(move[move.side])) return refusal("not-in-hand.card");
      return middle[other].includes(move[other]) ? undefined : refusal("not-in-middle");
    }
    case "lay":
      if (matches > 0) return refusal("already-matched");
      return hand[move.side].includes(move.text) ? undefined : refusal("not-in-hand.card");
    case "duplicateShuffle":
      return checkShuffle(view, move);
    case "endTurn":
      return matches > 0 || countCards(hand) === 0 ? undefined : refusal("must-play");
  }
}

function checkShuffle({ board, secret }: PlayerView, { side, text }: Card): Refusal | undefined {
  if (handOf(secret)[side].filter((held) => held === text).length < 2) return refusal("no-duplicate");
  if (board.decks[side] === 0) return refusal("deck-empty.duplicate");
  const reshuffled = side === "name" ? secret.reshuffledNames : secret.reshuffledMeanings;
  return reshuffled.includes(text) ? refusal("already-shuffled") : undefined;
}

function checkQuiz(quiz: QuizBoard, seat: Seat, move: QuizMove): Refusal | undefined {
  if (!quiz.waiting.includes(seat)) return refusal("not-your-turn.quiz");
  const pausing = quiz.stage === "gathering" || quiz.stage === "verdict";
  switch (move.type) {
    case "ready":
      return pausing ? undefined : refusal("wrong-stage");
    case "pass":
      return pausing ? refusal("wrong-stage") : undefined;
    case "judge":
      return quiz.stage === "judging" ? undefined : refusal("wrong-stage");
    case "answer":
      if (quiz.stage !== "answering") return refusal("wrong-stage");
      return quiz.choices.length === 0 || quiz.choices.includes(move.text)
        ? undefined
        : refusal("not-a-choice");
  }
}
