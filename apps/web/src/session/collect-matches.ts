import { useEffect } from "preact/hooks";
import { persisted } from "../kit/index.ts";
import { isFinal } from "./admission.ts";
import { savedMatches, saveMatches } from "./saved-matches.ts";
import { savedTables } from "./saved-tables.ts";
import { api } from "./server.ts";
import type { Session } from "./session.ts";

interface Place {
  readonly code: string;
  readonly token: string;
}

const PARTY_SEATS_KEPT = 40;

/** Seats at a party's tables, which are not among the saved tables, until their one match has been collected. */
const partySeats = persisted<readonly Place[]>("party-seats", []);

/** False if the table could not be asked just now. */
async function collectFrom({ code, token }: Place): Promise<boolean> {
  const settle = (): void => {
    const others = partySeats.peek().filter((seat) => seat.token !== token);
    if (others.length < partySeats.peek().length) partySeats.value = others;
  };
  try {
    const matches = await api.ownMatches(code, token);
    saveMatches(matches);
    if (matches.length > 0) settle();
  } catch (error) {
    if (!isFinal(error)) return false;
    if (error.code !== "withheld") settle();
  }
  return true;
}

/** Asks each of this browser's tables for matches that ended while it was away. False if any did not answer. */
export async function collectMatches(): Promise<boolean> {
  const places = [...savedTables.peek().filter(({ watching }) => !watching), ...partySeats.peek()];
  let answered = true;
  // One at a time, since the server may have to load each table.
  for (const place of places) if (!(await collectFrom(place))) answered = false;
  return answered;
}

/** Adds each match at this table to the browser's list as it finishes. */
export function useCollectMatches({ table, client: { code, token, member } }: Session): void {
  const { seats, replay, party } = table.value.state;
  const seated = seats.some((seat) => seat.member === member);
  useEffect(() => {
    if (!seated || savedMatches.peek().some((saved) => saved.replay === replay)) return;
    if (party && !partySeats.peek().some((seat) => seat.token === token))
      partySeats.value = [...partySeats.peek(), { code, token }].slice(-PARTY_SEATS_KEPT);
    if (replay) void collectFrom({ code, token });
  }, [token, seated, replay]);
}
