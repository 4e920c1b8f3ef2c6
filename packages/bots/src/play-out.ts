import {
  type Action,
  advance,
  type Game,
  type GameTypes,
  heardBy,
  isRefusal,
  type Match,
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

/** Plays a match offline and yields every position, the deal first. Bots move at once; timers fire when nobody is awaited. */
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
    const at = played.action?.at ?? 0;
    const seat = status.awaiting[0] ?? -1;
    const move = bots[seat]?.choose(seatView(game, match.state, seat));
    const action: Action<T> = move
      ? { at, seat, move }
      : { at: Math.max(at, game.timer?.due(match.state) ?? at), timer: true };
    const next = advance(match, action);
    if (isRefusal(next)) throw new Error(`${JSON.stringify(action)} was refused: ${next.error.message}`);
    played = { action, match: next };
  }
}
