import type { Game, GameTypes, Seat, Step, Terms, Told } from "./game.ts";
import { KeyedRandom } from "./random.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import { refusal } from "./refusals.ts";

/** A match as it stands after one step. The table, replays, simulations and tests all advance it through this file. */
export interface Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly key: Uint8Array;
  /** How many steps have drawn random numbers. Each gets a stream of its own, so other moves cannot shift a deal. */
  readonly streams: number;
  readonly state: T["state"];
  /** What the latest step announced. */
  readonly events: readonly Told<T["event"]>[];
}

/** A seat's move, or with no seat the firing of the game's timer. `at` is table time. */
export type Action<T extends GameTypes = GameTypes> =
  | { readonly at: number; readonly seat: Seat; readonly move: T["move"] }
  | { readonly at: number; readonly timer: true };

export function startMatch<T extends GameTypes>(
  game: Game<T>,
  terms: Terms<T["options"]>,
  key: Uint8Array,
  at: number,
): Match<T> {
  const random = new KeyedRandom(key, 0);
  const { state, events } = game.setup(terms, { now: at, random });
  return { game, key, streams: random.used ? 1 : 0, state, events };
}

export function advance<T extends GameTypes>(match: Match<T>, action: Action<T>): Match<T> | Refusal {
  const { game, key, streams } = match;
  const random = new KeyedRandom(key, streams);
  const step = take(match, action, random);
  if (isRefusal(step)) return step;
  return { game, key, streams: random.used ? streams + 1 : streams, state: step.state, events: step.events };
}

function take<T extends GameTypes>(
  match: Match<T>,
  action: Action<T>,
  random: KeyedRandom,
): Step<T> | Refusal {
  const { game, state } = match;
  const env = { now: action.at, random };
  if (game.status(state).over) return refusal("match-over");
  if ("move" in action) return game.play(state, action.seat, action.move, env);
  const due = game.timer?.due(state);
  if (!game.timer || due === undefined || due > action.at) return refusal("no-timer");
  return game.timer.fire(state, env);
}

/** A round begins with every step that repeats the event with which the match began. */
export function beginsRound(deal: Match, step: Match): boolean {
  const type = deal.events[0]?.everyone.type;
  return step.events.some(({ everyone }) => everyone.type === type);
}
