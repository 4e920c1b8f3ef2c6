import type { Seat } from "../game.ts";
import { pick, shuffled } from "../random.ts";
import { topScorers } from "../top-scorers.ts";
import { announce, type Draft } from "../transition.ts";
import type { Contestant, MatchMastery, State } from "./types.ts";

/** After the last hand card: one leader wins, and several go to a quiz once the table is ready. */
export function endPlay(draft: Draft<MatchMastery>): void {
  const seats = winnersOf(draft.state);
  if (seats.length === 1) finish(draft);
  else openQuiz(draft, seats);
}

function openQuiz(draft: Draft<MatchMastery>, seats: readonly Seat[]): void {
  const { state, random } = draft;
  const onlookers = state.people.filter((seat) => !seats.includes(seat));
  const master = onlookers.length > 0 ? { master: pick(onlookers, random) } : {};
  state.phase = "quiz";
  state.quiz = {
    stage: "gathering",
    ...master,
    number: 0,
    name: "",
    choices: [],
    waiting: state.hands.map((_, seat) => seat),
    contestants: seats.map((seat) => ({ seat, points: 0, out: false })),
    unused: shuffled([...new Set(state.pairs.map((pair) => pair.name))], random),
  };
  announce(draft, { type: "tied", seats, ...master });
}

export function finish(draft: Draft<MatchMastery>): void {
  draft.state.phase = "over";
  draft.state.turn++;
  announce(draft, { type: "finished", winners: winnersOf(draft.state) });
}

export function winnersOf({ scores, quiz }: State): Seat[] {
  return quiz ? quizLeaders(quiz.contestants) : topScorers(scores);
}

export function quizLeaders(contestants: readonly Contestant[]): Seat[] {
  const most = Math.max(...contestants.map(({ points }) => points));
  return contestants.filter(({ points }) => points === most).map(({ seat }) => seat);
}
