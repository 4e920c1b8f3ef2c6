import { refusal } from "@matchtable/protocol";
import type { SeatProgress, TableProgress } from "@matchtable/protocol/party";
import { isRefusal, type Refusal } from "@matchtable/rules";
import type { LiveTable } from "../table/intents/live-table.ts";
import { memberByToken } from "../table/lobby/admission.ts";
import { asLive } from "../table/lobby/table-settings.ts";
import type { Lobby } from "../table/log/entry.ts";
import type { MatchSummary } from "../table/log/match-summary.ts";
import { hasResigned } from "../table/log/play.ts";
import { awaitingOf, statusOf } from "../table/log/state.ts";
import type { Outcome } from "./entry.ts";
import { HOST, nextChange, type Orders } from "./table-orders.ts";

/** What a table tells its party. It holds no card. */
export interface TableReport extends Pick<TableProgress, "code" | "status" | "paused" | "done"> {
  readonly seq: number;
  /** Two reports with the same number are of the same turn. */
  readonly turn: number;
  /** `dismissed`: the person has no place at the table any more. */
  readonly seats: readonly (SeatProgress & { readonly dismissed: boolean })[];
  readonly outcome?: Outcome;
}

/** From the stored summary, in which the seats are as they were at the last move. */
async function outcomeOf({ state, services, intentIds }: LiveTable): Promise<Outcome | undefined> {
  const [match] = await services.store.matchesOf(state.code);
  if (!match?.summary) return undefined;
  const { seats, result }: MatchSummary = JSON.parse(match.summary);
  const unplayed = seats.flatMap(({ member, bot }, seat) => {
    const neverCame =
      member && state.missed.has(seat) && intentIds.count(member) === 0 && state.lobby.seats[seat]?.member;
    return bot || neverCame ? [seat] : [];
  });
  return { replay: match.replayId, scores: result.scores, unplayed };
}

export async function reportOf(table: LiveTable): Promise<TableReport> {
  const { state, presence } = table;
  const { code, seq, lobby, play, pause } = state;
  const status = statusOf(state);
  const soFar = play?.match.game.progress?.(play.board);
  const progress = play?.status.over ? { scores: play.status.scores, done: 1 } : soFar;
  const awaited = awaitingOf(state);
  const seats = lobby.seats.map(({ member, name, bot, asks }, seat) => ({
    name,
    score: progress?.scores[seat],
    done: soFar?.lanes?.[seat],
    state: hasResigned(play, seat)
      ? ("left" as const)
      : bot
        ? ("bot" as const)
        : presence.here(member ?? "")
          ? ("here" as const)
          : ("offline" as const),
    awaited: awaited.includes(seat),
    asks,
    dismissed: member === undefined,
  }));
  const outcome = status === "finished" ? await outcomeOf(table) : undefined;
  const turn = play?.status.turn ?? 0;
  return { code, seq, turn, status, paused: pause !== undefined, done: progress?.done ?? 0, seats, outcome };
}

function hosted({ state: { lobby, play } }: LiveTable, tokenHash: string): Lobby | Refusal {
  const member = memberByToken(tokenHash, lobby);
  if (!member) return refusal("bad-token");
  if (member.id !== lobby.host) return refusal("not-host");
  if (lobby.closed) return refusal("table-closed");
  if (lobby.party) return refusal("party-table");
  return play && !play.status.over ? refusal("not-finished") : lobby;
}

/** What parties ask of tables. */
export const partyTableRequests = {
  /** Refuses as `no-such-table` if the code is that of some other table. */
  async follow(table: LiveTable, orders: Orders): Promise<TableReport | Refusal> {
    const { party } = table.state.lobby;
    if (party?.code !== orders.party.code || party.round !== orders.party.round)
      return refusal("no-such-table");
    const refused = await table.enqueue(async () => {
      for (let change = nextChange(table.state, orders); change; change = nextChange(table.state, orders)) {
        const seq = await table.commit(change, { by: HOST });
        if (isRefusal(seq)) return seq;
      }
      return undefined;
    });
    return refused ?? reportOf(table);
  },

  /** What a party that is made from this table takes over. */
  offerToParty(
    table: LiveTable,
    { tokenHash }: { readonly tokenHash: string },
  ): Pick<Lobby, "pack" | "settings"> | Refusal {
    const lobby = hosted(table, tokenHash);
    return isRefusal(lobby) ? lobby : { pack: lobby.pack, settings: asLive(lobby.settings) };
  },

  becomeParty(
    table: LiveTable,
    { tokenHash, party }: { readonly tokenHash: string; readonly party: string },
  ): Promise<object> {
    return table.enqueue(async () => {
      const lobby = hosted(table, tokenHash);
      const seq = isRefusal(lobby)
        ? lobby
        : await table.commit({ type: "arrange", set: { becameParty: party } });
      return isRefusal(seq) ? seq : { seq };
    });
  },
};
