import { type BotLevel, type GameId, type Result, resultOf } from "@matchtable/rules";
import type { TableState } from "./state.ts";

/** What a list of matches needs, stored beside a finished match so that listing replays no log. */
export interface MatchSummary {
  readonly game: GameId;
  /** As they were at the end. `member` is absent for a bot's own seat. */
  readonly seats: readonly { readonly name: string; readonly member?: string; readonly bot?: BotLevel }[];
  readonly result: Result;
  /** Table time from the deal to the last step. */
  readonly durationMs: number;
  readonly practice?: true;
}

/** A `MatchSummary` as it is stored, or undefined unless the table's match is over. */
export function encodeSummary({ lobby, play }: TableState): string | undefined {
  if (!play?.status.over) return undefined;
  return JSON.stringify({
    game: lobby.game,
    seats: lobby.seats.map(({ name, member, bot }) => ({ name, member, bot })),
    result: resultOf(play.status),
    durationMs: play.stepAt - play.dealtAt,
    practice: lobby.practice && true,
  } satisfies MatchSummary);
}
