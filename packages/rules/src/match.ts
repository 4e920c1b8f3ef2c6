import type { EndReason, Game, GameTypes, Result, Seat, Status, Step, Terms, Told } from "./game.ts";
import { KeyedRandom } from "./random.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import { refusal } from "./refusals.ts";
import { topScorers } from "./top-scorers.ts";

/** A match as it stands after one step. The table, replays, simulations and tests all advance it through this file. */
export interface Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly key: Uint8Array;
  /** How many steps have drawn random numbers. Each gets a stream of its own, so other moves cannot shift a deal. */
  readonly streams: number;
  /** Only with `sameDeals`: the event that announces a deal, and how many deals there have been. */
  readonly deals?: { readonly event: string | undefined; readonly count: number };
  readonly state: T["state"];
  /** What the latest step announced. */
  readonly events: readonly Told<T["event"]>[];
  /** Absent until a seat resigns or the match is ended early. A bot goes on playing such a seat. */
  readonly resigned?: readonly Seat[];
  readonly reason?: EndReason;
}

/** A seat's move, the firing of the game's timer, an early end, or a resignation that may be one. `at` is table time. */
export type Action<T extends GameTypes = GameTypes> =
  | { readonly at: number; readonly seat: Seat; readonly move: T["move"] }
  | { readonly at: number; readonly timer: true }
  | { readonly at: number; readonly end: true }
  | { readonly at: number; readonly resign: Seat; readonly end?: true };

/** With `sameDeals`, deal n after the first draws from this stream plus n, which no other step reaches. */
const DEAL_STREAMS = 2 ** 31;

export function startMatch<T extends GameTypes>(
  game: Game<T>,
  terms: Terms<T["options"]>,
  key: Uint8Array,
  at: number,
): Match<T> {
  const random = new KeyedRandom(key, 0);
  const { state, events } = game.setup(terms, { now: at, random });
  const match = { game, key, streams: random.used ? 1 : 0, state, events };
  return terms.sameDeals ? { ...match, deals: { event: events[0]?.everyone.type, count: 1 } } : match;
}

export function advance<T extends GameTypes>(match: Match<T>, action: Action<T>): Match<T> | Refusal {
  const { game, key, streams } = match;
  const random = new KeyedRandom(key, streams);
  const step = take(match, action, random);
  if (isRefusal(step)) return step;
  let next: Match<T> = {
    game,
    key,
    streams: random.used ? streams + 1 : streams,
    state: step.state,
    events: step.events,
  };
  if (match.deals) next = withSameDeal(match, match.deals, action, next);
  if (!match.resigned && ("move" in action || "timer" in action)) return next;
  const resigned = [...(match.resigned ?? []), ...("resign" in action ? [action.resign] : [])];
  const reason = "end" in action ? ("resign" in action ? "resigned" : "ended") : undefined;
  return withTrueWinners({ ...next, resigned, ...(reason && { reason }) });
}

/** A step turns out to be a deal only once it is taken. It is then taken again, from that deal's own stream. */
function withSameDeal<T extends GameTypes>(
  before: Match<T>,
  deals: NonNullable<Match["deals"]>,
  action: Action<T>,
  next: Match<T>,
): Match<T> {
  if (!next.events.some(({ everyone }) => everyone.type === deals.event)) return { ...next, deals };
  const random = new KeyedRandom(before.key, DEAL_STREAMS + deals.count);
  const { state, events } = take(before, action, random) as Step<T>;
  return { ...next, streams: before.streams, deals: { ...deals, count: deals.count + 1 }, state, events };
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
  if ("resign" in action && match.resigned?.includes(action.resign)) return refusal("already-resigned");
  if ("end" in action) return game.end(state, env);
  if ("resign" in action) return { state, events: [] };
  const due = game.timer?.due(state);
  if (!game.timer || due === undefined || due > action.at) return refusal("no-timer");
  return game.timer.fire(state, env);
}

/** The game's status, in which a seat that has resigned cannot win: the best of the others does. */
export function matchStatus({ game, state, resigned, reason }: Match): Status {
  const status = game.status(state);
  if (!status.over || !resigned) return status;
  const remains = (seat: Seat): boolean => !resigned.includes(seat);
  const winners = status.winners.some(remains)
    ? status.winners
    : topScorers(status.scores.map((score, seat) => (remains(seat) ? score : Number.NEGATIVE_INFINITY)));
  return { ...status, winners: winners.filter(remains), ...(reason && { reason }) };
}

/** The part of a status that is kept and shown as the result. */
export function resultOf({ scores, winners, reason }: Result): Result {
  return { scores, winners, ...(reason && { reason }) };
}

function withTrueWinners<T extends GameTypes>(match: Match<T>): Match<T> {
  const status = matchStatus(match as Match);
  if (!status.over) return match;
  const events = match.events.map((told) =>
    "winners" in told.everyone ? { everyone: { ...told.everyone, winners: status.winners } } : told,
  );
  return { ...match, events };
}

/** A round begins with every step that repeats the event with which the match began. */
export function beginsRound(deal: Pick<Match, "events">, step: Match): boolean {
  const type = deal.events[0]?.everyone.type;
  return step.events.some(({ everyone }) => everyone.type === type);
}
