import type { PartyStanding } from "@matchtable/protocol/party";
import type { Outcome, Person, SeatedTable } from "./entry.ts";

/** Who is compared: those at one table, those in one seat at every table, or all. */
export type Rivals = "table" | "seat" | "everyone";

/** From 0 to 100 for each person: the share of their rivals, bots included, that they outscored. A tie counts half. */
export function roundPoints(
  tables: readonly SeatedTable[],
  outcomes: readonly (Outcome | null)[],
  rivals: Rivals,
): Map<string, number> {
  const seats = tables.flatMap(({ people }, table) => {
    const outcome = outcomes[table];
    if (!outcome) return [];
    return people.map((id, seat) => ({
      id,
      group: { table, seat, everyone: 0 }[rivals],
      // Whoever gave up is behind everyone who played on, whatever a bot then scored for them.
      score:
        id && outcome.unplayed.includes(seat) ? Number.NEGATIVE_INFINITY : (outcome.scores[seat] as number),
    }));
  });
  const points = new Map<string, number>();
  for (const group of Map.groupBy(seats, (seat) => seat.group).values()) {
    let below = 0;
    for (const [score, tied] of [...Map.groupBy(group, (seat) => seat.score)].sort(([a], [b]) => a - b)) {
      const share = group.length > 1 ? (below + (tied.length - 1) / 2) / (group.length - 1) : 0.5;
      for (const { id } of tied) if (id) points.set(id, Number.isFinite(score) ? 100 * share : 0);
      below += tied.length;
    }
  }
  return points;
}

/** To two decimals, so that a third and two thirds tie with a half and a half. */
export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

/** Best first. Those who have left stay in it if they played, and equal points share a rank. */
export function standingsOf(
  people: readonly Person[],
  rounds: readonly { readonly points: ReadonlyMap<string, number> }[],
): PartyStanding[] {
  const totals = people
    .filter(
      ({ id, attendance }) =>
        attendance === "in" || (attendance === "out" && rounds.some(({ points }) => points.has(id))),
    )
    .map(({ id, name }) => ({
      id,
      name,
      points: rounded(rounds.reduce((sum, { points }) => sum + (points.get(id) ?? 0), 0)),
    }))
    .sort((a, b) => b.points - a.points);
  let rank = 0;
  return totals.map((total, index) => {
    if (total.points !== totals[index - 1]?.points) rank = index + 1;
    return { ...total, rank };
  });
}
