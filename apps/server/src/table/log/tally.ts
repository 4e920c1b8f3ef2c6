import { TALLY_MATCHES, type Tally } from "@matchtable/protocol";
import type { Result } from "@matchtable/rules";
import type { Lobby } from "./entry.ts";

export const NO_TALLY: Tally = { wins: [], played: 0, matches: [] };

/** The tally with the lobby's own match added. A person is known by their id, and a bot by its name. */
export function withResult({ tally = NO_TALLY, seats, replayId, game }: Lobby, result: Result): Tally {
  const wins = [...tally.wins];
  const winners = result.winners.flatMap((seat) => {
    const { member, name = "" } = seats[seat] ?? {};
    const found = wins.findIndex((other) => other.member === member && (member || other.name === name));
    const index = found < 0 ? wins.length : found;
    wins[index] = { member, name, count: (wins[index]?.count ?? 0) + 1 };
    return index;
  });
  const matches = [...tally.matches, { replay: replayId, game, winners }].slice(-TALLY_MATCHES);
  return { wins, played: tally.played + 1, matches };
}
