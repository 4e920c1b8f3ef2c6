import { csvRow } from "@matchtable/packs/csv";
import type { PartyRound, PartyStanding } from "@matchtable/protocol/party";

/** A round that someone missed is an empty cell. The headings are for programs too, so they are not translated. */
export function standingsCsv(standings: readonly PartyStanding[], rounds: readonly PartyRound[]): string {
  const earned = rounds.map(
    ({ tables }) => new Map(tables.flatMap(({ seats }) => seats.map(({ id, points }) => [id, points]))),
  );
  const rows = [
    ["rank", "name", "points", ...rounds.map(({ round }) => `round ${round}`)],
    ...standings.map(({ id, rank, name, points }) => [
      rank,
      name,
      points,
      ...earned.map((by) => by.get(id) ?? ""),
    ]),
  ];
  return `\ufeff${rows.map(csvRow).join("")}`;
}
