import { t } from "@lingui/core/macro";
import { advance, isRefusal, type Match, type MatchRecord, type Pair, type Seat } from "@matchtable/rules";
import { type Board, type MatchMastery, type Misses, samePair } from "@matchtable/rules/match-mastery";
import { replayRecord } from "@matchtable/rules/replay";

export interface Hindsight extends Misses {
  /** As the match ended. */
  readonly board: Board;
  /** By pair, how many actions came before the move that last missed it. */
  readonly moments: ReadonlyMap<number, number>;
}

const NO_MISSES: Misses = { mistaken: [], overlooked: [] };

/** The pairs that a person missed, without those that a bot or the clock missed for them. Undefined if the record does not replay. */
export function hindsightOf(record: MatchRecord, seat: Seat): Hindsight | undefined {
  const steps: Match<MatchMastery>[] = [];
  const last = replayRecord(record, (step) => steps.push(step as Match<MatchMastery>));
  if (isRefusal(last)) return undefined;
  const byOthers = new Set(record.byOthers);
  const mistaken: number[] = [];
  const overlooked: number[] = [];
  // A quiz answer is marked by a later action, so a miss belongs to whoever made the seat's latest move.
  let own = true;
  let latest = 0;
  const moments = new Map<number, number>();
  for (const [index, action] of record.actions.entries()) {
    if ("move" in action && action.seat === seat) {
      own = !byOthers.has(index);
      latest = index;
    }
    const before = steps[index];
    if (!own || !before) continue;
    // The rules note each pair once, so a stand-in's miss would hide the person's later one.
    const state = { ...before.state, misses: before.state.misses.with(seat, NO_MISSES) };
    const after = advance({ ...before, state } as Match, action) as Match<MatchMastery>;
    const misses = after.state.misses[seat] ?? NO_MISSES;
    for (const pair of [...misses.mistaken, ...misses.overlooked]) moments.set(pair, latest);
    mistaken.push(...misses.mistaken);
    overlooked.push(...misses.overlooked);
  }
  return { board: last.game.board(last.state) as Board, mistaken, overlooked, moments };
}

/** What became of a pair. Of one that was in the decks twice, the copy that this seat collected matters more. */
export function fateOf(pair: Pair, { collected, middle }: Board, seat?: Seat): string | undefined {
  if (collected.some((one) => one.seat === seat && samePair(one, pair))) return t`You collected it`;
  const left = middle.name.includes(pair.name) && middle.meaning.includes(pair.meaning);
  if (!left) return undefined;
  return collected.some((one) => samePair(one, pair))
    ? t`One copy was left in the middle`
    : t`Left in the middle`;
}
