import type { Seat, SeatView } from "../game.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { type Card, type Cards, countCards, listCards, opposite } from "./cards.ts";
import { isQuizMove, type Move, type QuizMove, type TurnMove } from "./moves.ts";
import type { MatchMastery, QuizBoard, Secret } from "./types.ts";

type PlayerView = SeatView<MatchMastery>;

const NOT_IN_HAND = refuse("not-in-hand", "That card is not in your hand.");
const NOT_IN_MIDDLE = refuse("not-in-middle", "That card is not in the middle.");
const NOT_NOW = refuse("wrong-stage", "The quiz is not waiting for that.");

export function handOf(secret: Secret): Cards {
  return { name: secret.names, meaning: secret.meanings };
}

/** Judged from the player's view, which does not hold the answers: a refusal cannot be used to test a pair. */
export function refusalOf(view: PlayerView, move: Move): Refusal | undefined {
  const { board, seat } = view;
  if (board.phase === "over") return refuse("match-over", "The match is over.");
  if (isQuizMove(move))
    return board.quiz ? quizRefusal(board.quiz, seat, move) : refuse("no-quiz", "There is no quiz.");
  if (board.quiz) return refuse("in-quiz", "The cards are all played, and the quiz is on.");
  return board.active === seat ? turnRefusal(view, move) : refuse("not-your-turn", "It is not your turn.");
}

export function allows(view: PlayerView, move: Move): boolean {
  return refusalOf(view, move) === undefined;
}

/** Ends the turn if it may be ended, and otherwise lays a card. It never tries a match or an answer. */
export function fallback(view: PlayerView): Move {
  const { quiz } = view.board;
  if (quiz) return allows(view, { type: "ready" }) ? { type: "ready" } : { type: "pass" };
  const [card] = listCards(handOf(view.secret));
  return card && !allows(view, { type: "endTurn" }) ? { type: "lay", ...card } : { type: "endTurn" };
}

function turnRefusal(view: PlayerView, move: TurnMove): Refusal | undefined {
  const { middle, claiming, matches } = view.board;
  const hand = handOf(view.secret);
  switch (move.type) {
    case "claim":
      if (!claiming)
        return refuse("claims-closed", "Claims come before you play a card, and stop at a wrong one.");
      return middle.name.includes(move.name) && middle.meaning.includes(move.meaning)
        ? undefined
        : NOT_IN_MIDDLE;
    case "match": {
      const other = opposite(move.side);
      if (!hand[move.side].includes(move[move.side])) return NOT_IN_HAND;
      return middle[other].includes(move[other]) ? undefined : NOT_IN_MIDDLE;
    }
    case "lay":
      if (matches > 0) return refuse("already-matched", "No card is laid after a match.");
      return hand[move.side].includes(move.text) ? undefined : NOT_IN_HAND;
    case "duplicateShuffle":
      return shuffleRefusal(view, move);
    case "endTurn":
      return matches > 0 || countCards(hand) === 0
        ? undefined
        : refuse("must-play", "Make a match or lay a card first.");
  }
}

function shuffleRefusal({ board, secret }: PlayerView, { side, text }: Card): Refusal | undefined {
  if (handOf(secret)[side].filter((held) => held === text).length < 2)
    return refuse("no-duplicate", "A duplicate shuffle needs both copies in your hand.");
  if (board.decks[side] === 0) return refuse("deck-empty", "That deck is empty.");
  const reshuffled = side === "name" ? secret.reshuffledNames : secret.reshuffledMeanings;
  return reshuffled.includes(text)
    ? refuse("already-shuffled", "You have already shuffled that card back this turn.")
    : undefined;
}

function quizRefusal(quiz: QuizBoard, seat: Seat, move: QuizMove): Refusal | undefined {
  if (!quiz.waiting.includes(seat)) return refuse("not-your-turn", "The quiz is not waiting for you.");
  const pausing = quiz.stage === "gathering" || quiz.stage === "verdict";
  switch (move.type) {
    case "ready":
      return pausing ? undefined : NOT_NOW;
    case "pass":
      return pausing ? NOT_NOW : undefined;
    case "judge":
      return quiz.stage === "judging" ? undefined : NOT_NOW;
    case "answer":
      if (quiz.stage !== "answering") return NOT_NOW;
      return quiz.choices.length === 0 || quiz.choices.includes(move.text)
        ? undefined
        : refuse("not-a-choice", "Pick one of the meanings offered.");
  }
}
