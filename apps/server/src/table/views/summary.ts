import type { TableSummary } from "@matchtable/protocol";
import { games } from "@matchtable/rules/games";
import type { Settings } from "../../settings.ts";
import type { SlowRow } from "../../store/slow-tables.ts";
import type { Store } from "../../store/store.ts";
import { nextDeadline, turnDeadline } from "../clock/next-deadline.ts";
import { Presence } from "../clock/presence.ts";
import { wallTimeOf } from "../clock/wall-clock.ts";
import { seatTokens } from "../lobby/admission.ts";
import { awaitingOf, statusOf, type TableState, turnOf } from "../log/state.ts";

const NOBODY = new Presence();

interface Stored {
  readonly summary: TableSummary;
  readonly tokenHashes: readonly (string | null)[];
}

function withSeat({ summary, tokenHashes }: Stored, tokenHash: string | undefined): TableSummary {
  const seat = tokenHash ? tokenHashes.indexOf(tokenHash) : -1;
  return seat < 0 ? summary : { ...summary, seat };
}

function forAnyone(state: TableState, presence: Presence): Stored {
  const { game, seats, settings, host, party, becameParty, closed } = state.lobby;
  const playing = seats.filter(({ member, bot }) => !bot && member && presence.here(member));
  const due = settings.slow && !state.pause ? turnDeadline(state, presence) : undefined;
  const summary = {
    code: state.code,
    game,
    status: closed ? "finished" : statusOf(state),
    seats: seats.map(({ member, name, bot }) => ({
      name,
      bot: bot !== undefined,
      away: member !== undefined && !presence.here(member),
      host: member === host,
    })),
    spectators: presence.count - playing.length,
    maxSeats: games[game].seats.max,
    locked: settings.locked,
    allowSpectators: settings.allowSpectators && !party?.withheld,
    nicknames: settings.nicknames,
    paused: state.pause !== undefined,
    turn: turnOf(state),
    awaiting: awaitingOf(state),
    slow: settings.slow,
    dueAt: due && wallTimeOf(due.at, state),
    party: party?.code ?? becameParty,
    closed,
  };
  return { summary, tokenHashes: seatTokens(state.lobby) };
}

/** A table as it is given over HTTP. */
export function tableSummary(state: TableState, presence: Presence, tokenHash?: string): TableSummary {
  return withSeat(forAnyone(state, presence), tokenHash);
}

/** What the store must know of a table for it to wait with nobody there. */
export function slowRowOf(state: TableState, settings: Settings): SlowRow {
  if (!state.lobby.settings.slow) return {};
  const next = nextDeadline(state, NOBODY, settings, state.at);
  return {
    wakeAt: next && Math.ceil(wallTimeOf(next.at, state)),
    summary: JSON.stringify(forAnyone(state, NOBODY)),
  };
}

/** The summary of a slow table that has no room. Undefined for any other code. */
export async function storedSummary(
  store: Store,
  code: string,
  tokenHash: string | undefined,
): Promise<TableSummary | undefined> {
  const stored = await store.slowTables.summaryOf(code);
  return stored ? withSeat(JSON.parse(stored), tokenHash) : undefined;
}
