import { isRefusal, type Match, type MatchRecord, type Pair, type Seat } from "@matchtable/rules";
import { replayRecord } from "@matchtable/rules/replay";

export interface MissedPair {
  readonly pair: Pair;
  /** How many actions came before its latest miss. */
  readonly at: number;
}

/** The pairs that a person got wrong, without those that a bot missed for them. Undefined if the record does not replay. */
export function missedPairs(record: MatchRecord, seat: Seat): MissedPair[] | undefined {
  const steps: Match[] = [];
  if (isRefusal(replayRecord(record, (step) => steps.push(step)))) return undefined;
  const byOthers = new Set(record.byOthers);
  const missed = new Map<string, MissedPair>();
  for (const [index, action] of record.actions.entries()) {
    if (!("move" in action) || action.seat !== seat || byOthers.has(index)) continue;
    const { game, state } = steps[index] as Match;
    for (const { name, meaning, outcome } of game.usesPack?.tries?.(state, seat, action.move, action.at) ??
      [])
      if (outcome === "wrong") missed.set(name, { pair: { name, meaning }, at: index });
  }
  return [...missed.values()];
}
