import { type RewindPage, seatOf, type TableSummary } from "@matchtable/protocol";
import { isRefusal, type Pack, type Refusal, refuse } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { admit, BAD_TOKEN, belongs, holderOf, mayStay, SPECTATORS_OFF } from "./admission.ts";
import { NOT_HOST, NOT_IN_LOBBY } from "./decide.ts";
import type { Member } from "./entry.ts";
import { NO_REWIND, rewindOf } from "./looking-back.ts";
import { lastReplayOf, statusOf } from "./state.ts";
import type { Table } from "./table.ts";

interface Bearer {
  readonly tokenHash?: string;
}

export interface Entrance {
  readonly tokenHash: string;
  /** Absent for someone returning by token. */
  readonly newcomer?: { readonly name: string; readonly spectate: boolean };
}

function visitor({ state: { lobby } }: Table, { tokenHash }: Bearer): Member | Refusal {
  const member = holderOf(tokenHash, lobby);
  if (!member) return BAD_TOKEN;
  return mayStay(member.id, lobby) ? member : SPECTATORS_OFF;
}

/** Repeating an entrance admits nobody twice, so it is safe to retry. */
export function enter(table: Table, { tokenHash, newcomer }: Entrance): Promise<Member | Refusal> {
  return table.enqueue(async () => {
    const { state, attendance, services } = table;
    if (!newcomer || holderOf(tokenHash, state.lobby)) return visitor(table, { tokenHash });
    const change = table.quotas.full() ?? admit({ ...newcomer, tokenHash }, state, attendance, services);
    const outcome = isRefusal(change) ? change : await table.commit(change);
    if (isRefusal(outcome)) return outcome;
    const member = visitor(table, { tokenHash });
    if (!isRefusal(member)) attendance.expect(member.id);
    return member;
  });
}

function mayUpload(table: Table, bearer: Bearer): object | Refusal {
  const member = visitor(table, bearer);
  if (isRefusal(member)) return member;
  const { lobby, play } = table.state;
  if (member.id !== lobby.host) return NOT_HOST;
  if (play) return NOT_IN_LOBBY;
  return games[lobby.game].usesPack
    ? (table.quotas.full() ?? {})
    : refuse("no-pack", "This game is not played with a pack.");
}

/** What the HTTP routes ask of a table. Questions and answers are plain JSON, since they may cross processes. */
export const desk = {
  summary({ state, attendance }: Table, _: object): TableSummary {
    const { game, seats, settings } = state.lobby;
    const playing = seats.filter(({ member, bot }) => !bot && member && attendance.here(member));
    return {
      code: state.code,
      game,
      status: statusOf(state),
      seats: seats.map(({ name, bot }) => ({ name, bot: bot !== undefined })),
      spectators: attendance.count - playing.length,
      maxSeats: games[game].seats.max,
      locked: settings.locked,
      allowSpectators: settings.allowSpectators,
    };
  },

  lastReplay({ state }: Table, { tokenHash }: Bearer): { readonly id: string } | Refusal {
    const { lobby } = state;
    const member = holderOf(tokenHash, lobby);
    if (
      (lobby.settings.locked || !lobby.settings.allowSpectators) &&
      !(member && belongs(member.id, lobby))
    ) {
      return refuse("token-required", "This table is private. Send a seat's token as the bearer token.");
    }
    if (statusOf(state) === "playing")
      return refuse("match-in-play", "A replay is not given out during a match.");
    const id = lastReplayOf(state);
    return id ? { id } : refuse("no-finished-match", "No match has finished at this table.");
  },

  async rewind(table: Table, request: Bearer & { readonly from: number }): Promise<RewindPage | Refusal> {
    const member = visitor(table, request);
    if (isRefusal(member)) return member;
    const { code, lobby } = table.state;
    if (seatOf(lobby.seats, member.id) !== undefined) return NO_REWIND;
    const log = await table.services.store.load(code);
    return log ? rewindOf(log, request.from) : NO_REWIND;
  },

  study(table: Table, bearer: Bearer): Pack | Refusal {
    const member = visitor(table, bearer);
    if (isRefusal(member)) return member;
    const { lobby, play } = table.state;
    if (play) return NOT_IN_LOBBY;
    if (lobby.pack && games[lobby.game].usesPack?.mayStudy(lobby.options)) {
      return { title: lobby.pack.title, pairs: lobby.pack.pairs };
    }
    return refuse("no-studying", "The host has not allowed studying the pack.");
  },

  mayUpload,

  upload(
    table: Table,
    request: Bearer & { readonly pack: Pack },
  ): Promise<{ readonly seq: number } | Refusal> {
    return table.enqueue(async () => {
      const allowed = mayUpload(table, request);
      const seq = isRefusal(allowed)
        ? allowed
        : await table.commit({ type: "arrange", set: { pack: request.pack } });
      return isRefusal(seq) ? seq : { seq };
    });
  },
};
