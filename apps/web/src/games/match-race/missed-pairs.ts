import { isRefusal, type Match, type MatchRecord, type Pair, type Seat } from "@matchtable/rules";
import { replayRecord } from "@matchtable/rules/replay";

/** The pairs that a person got wrong, without those that a bot missed for them. Undefined if the record does not replay. */
export function missedPairs(record: MatchRecord, seat: Seat): Pair[] | undefined {
  const steps: Match[] = [];
  if (isRefusal(replayRecord(record, (step) => steps.push(step)))) return undefined;
  const byOthers = new Set(record.byOthers);
  const missed = new Map<string, Pair>();
  for (const [index, action] of record.actions.entries()) {
    if (!("move" in action) || action.seat !== seat || byOthers.has(index)) continue;
    const { game, state } = steps[index] as Match;
    for (const { name, meaning, outcome } of game.usesPack?.tries?.(state, seat, action.move, action.at) ??
      [])
      if (outcome === "wrong") missed.set(name, { name, meaning });
  }
  return [...missed.values()];
}
