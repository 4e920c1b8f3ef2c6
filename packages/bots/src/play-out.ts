import {
  type Action,
  advance,
  type Game,
  type GameTypes,
  heardBy,
  isRefusal,
  type Match,
  type Playing,
  type Seat,
  seatView,
  startMatch,
  type Terms,
} from "@matchtable/rules";
import type { Bot } from "./bot.ts";

export interface Played<T extends GameTypes> {
  /** Absent for the deal. */
  readonly action?: Action<T>;
  readonly match: Match<T>;
}

/** Lets a bot with a memory see the latest step of a match from its seat. */
export function show<T extends GameTypes>(bot: Bot<T>, seat: number, match: Match<T>): void {
  bot.see?.(
    seatView(match.game, match.state, seat),
    match.events.map((told) => heardBy(told, seat)),
  );
}

/** The next seat to move, and when. No seat: the timer comes first. */
function nextUp<T extends GameTypes>(
  { game, state }: Match<T>,
  { awaiting, awaitedSince }: Playing,
  bots: readonly Bot<T>[],
  now: number,
): { readonly at: number; readonly seat?: Seat } {
  if (!awaitedSince && awaiting.length > 0) return { at: now, seat: awaiting[0] };
  let next: { at: number; seat?: Seat } = { at: game.timer?.due(state) ?? Number.POSITIVE_INFINITY };
  for (const seat of awaiting) {
    const at = (awaitedSince?.[seat] ?? now) + (bots[seat]?.pace?.(game.board(state)) ?? 0);
    if (at < next.at) next = { at, seat };
  }
  return { ...next, at: Math.max(now, next.at) };
}

/**
 * Plays a match offline and yields every position, the deal first. In turns, bots take no time and timers fire when
 * nobody is awaited. While the seats play at once, each bot takes the time that its `pace` gives.
 */
export function* playOut<T extends GameTypes>(
  game: Game<T>,
  terms: Terms<T["options"]>,
  key: Uint8Array,
  bots: readonly Bot<T>[],
): Generator<Played<T>> {
  let played: Played<T> = { match: startMatch(game, terms, key, 0) };
  for (;;) {
    const { match } = played;
    for (const [seat, bot] of bots.entries()) show(bot, seat, match);
    yield played;
    const status = game.status(match.state);
    if (status.over) return;
    const { at, seat = -1 } = nextUp(match, status, bots, played.action?.at ?? 0);
    const move = bots[seat]?.choose(seatView(game, match.state, seat));
    const action: Action<T> = move ? { at, seat, move } : { at, timer: true };
    const next = advance(match, action);
    if (isRefusal(next)) throw new Error(`${JSON.stringify(action)} was refused: ${next.error.message}`);
    played = { action, match: next };
  }
}
