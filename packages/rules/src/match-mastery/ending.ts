import type { Env, Seat, Step } from "../game.ts";
import { pick, shuffled } from "../random.ts";
import { tell } from "../told.ts";
import type { Contestant, MatchMastery, State } from "./types.ts";

/** After the last hand card: one leader wins, and several go to a quiz once the table is ready. */
export function endPlay(state: State, { random }: Env): Step<MatchMastery> {
  const seats = winnersOf(state);
  if (seats.length === 1) return finish(state);
  const onlookers = state.people.filter((seat) => !seats.includes(seat));
  const master = onlookers.length > 0 ? { master: pick(onlookers, random) } : {};
  return {
    state: {
      ...state,
      phase: "quiz",
      quiz: {
        stage: "gathering",
        ...master,
        number: 0,
        name: "",
        choices: [],
        waiting: state.hands.map((_, seat) => seat),
        contestants: seats.map((seat) => ({ seat, points: 0, out: false })),
        unused: shuffled([...new Set(state.pairs.map((pair) => pair.name))], random),
      },
    },
    events: [tell({ type: "tied", seats, ...master })],
  };
}

export function finish(state: State): Step<MatchMastery> {
  return {
    state: { ...state, phase: "over", turn: state.turn + 1 },
    events: [tell({ type: "finished", winners: winnersOf(state) })],
  };
}

export function winnersOf({ scores, quiz }: State): Seat[] {
  if (quiz) return quizLeaders(quiz.contestants);
  const most = Math.max(...scores);
  return scores.flatMap((score, seat) => (score === most ? [seat] : []));
}

export function quizLeaders(contestants: readonly Contestant[]): Seat[] {
  const most = Math.max(...contestants.map(({ points }) => points));
  return contestants.filter(({ points }) => points === most).map(({ seat }) => seat);
}
