import { belongs, type RewindPage, refusal, seatOf, type TableSummary } from "@matchtable/protocol";
import { isRefusal, type Pack, type Refusal } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { admit, mayStay, memberByToken } from "../lobby/admission.ts";
import { isAmong } from "../lobby/moderation.ts";
import type { Identity, Member } from "../log/entry.ts";
import { rewindOf } from "../log/rewind.ts";
import { lastReplayOf, statusOf } from "../log/state.ts";
import { tableSummary } from "../views/summary.ts";
import type { LiveTable, TableContext } from "./live-table.ts";
import { requestSeat } from "./lost-seats.ts";

interface Bearer {
  readonly tokenHash?: string;
}

export interface JoinRequest extends Identity {
  /** The token comes from a key, whose holder is told if they were removed. */
  readonly byKey?: boolean;
  /** Absent for someone returning by token. */
  readonly newcomer?: { readonly name: string; readonly spectate: boolean };
}

export function memberWith({ state: { lobby } }: TableContext, { tokenHash }: Bearer): Member | Refusal {
  const member = memberByToken(tokenHash, lobby);
  if (!member) return refusal("bad-token");
  if (mayStay(member.id, lobby)) return member;
  return refusal(lobby.party?.withheld ? "withheld" : "spectators-off");
}

/** Repeating a request admits nobody twice, so it is safe to retry. */
export function join(
  table: LiveTable,
  { newcomer, byKey, ...identity }: JoinRequest,
): Promise<Member | Refusal> {
  return table.enqueue(async () => {
    const { state, presence, services } = table;
    if (state.lobby.closed) return refusal("table-closed");
    if (memberByToken(identity.tokenHash, state.lobby)) return memberWith(table, identity);
    if ((newcomer || byKey) && isAmong(identity, state.lobby.removed)) return refusal("removed.by-host");
    if (!newcomer) return refusal("bad-token");
    const change =
      table.quotas.newcomer(newcomer.spectate) ??
      admit({ ...newcomer, ...identity }, state, presence, services);
    const outcome = isRefusal(change) ? change : await table.commit(change);
    if (isRefusal(outcome)) return outcome;
    const member = memberWith(table, identity);
    if (!isRefusal(member)) presence.expect(member.id);
    return member;
  }, newcomer?.spectate);
}

function mayUpload(table: LiveTable, bearer: Bearer): object | Refusal {
  const member = memberWith(table, bearer);
  if (isRefusal(member)) return member;
  const { lobby, play } = table.state;
  if (member.id !== lobby.host) return refusal("not-host");
  if (lobby.closed) return refusal("table-closed");
  if (play) return refusal("not-in-lobby");
  return games[lobby.game].usesPack ? (table.quotas.upload() ?? {}) : refusal("no-pack");
}

/** What the HTTP routes ask of a table. Details and answers are plain JSON, since they may cross processes. */
export const requests = {
  summary({ state, presence }: LiveTable, { tokenHash }: Bearer): TableSummary {
    return tableSummary(state, presence, tokenHash);
  },

  lastReplay({ state }: LiveTable, { tokenHash }: Bearer): { readonly id: string } | Refusal {
    const { lobby } = state;
    if (lobby.party?.withheld) return refusal("withheld");
    const member = memberByToken(tokenHash, lobby);
    if (
      (lobby.settings.locked || !lobby.settings.allowSpectators) &&
      !(member && belongs(member.id, lobby))
    ) {
      return refusal("token-required.private");
    }
    if (statusOf(state) === "playing") return refusal("match-in-play");
    const id = lastReplayOf(state);
    return id ? { id } : refusal("no-finished-match");
  },

  async rewind(table: LiveTable, request: Bearer & { readonly from: number }): Promise<RewindPage | Refusal> {
    const member = memberWith(table, request);
    if (isRefusal(member)) return member;
    if (table.state.lobby.party?.withheld) return refusal("withheld");
    if (seatOf(table.state.lobby.seats, member.id) !== undefined) return refusal("no-rewind");
    return rewindOf(table.services.store, table.state, request.from);
  },

  study(table: LiveTable, bearer: Bearer): Pack | Refusal {
    const member = memberWith(table, bearer);
    if (isRefusal(member)) return member;
    const { lobby, play } = table.state;
    if (play) return refusal("not-in-lobby");
    if (lobby.pack && games[lobby.game].usesPack?.mayStudy(lobby.options)) {
      return { title: lobby.pack.title, pairs: lobby.pack.pairs };
    }
    return refusal("no-studying");
  },

  /** For the host alone: what the people in a report are now called. */
  reportMembers(table: LiveTable, bearer: Bearer): { members: Pick<Member, "id" | "name">[] } | Refusal {
    const member = memberWith(table, bearer);
    if (isRefusal(member)) return member;
    const { host, party, members } = table.state.lobby;
    if (member.id !== host) return refusal("not-host");
    return party?.withheld ? refusal("withheld") : { members: members.map(({ id, name }) => ({ id, name })) };
  },

  /** Whose matches a token may list. */
  matchOwner({ state: { lobby } }: LiveTable, bearer: Bearer): Pick<Member, "id"> | Refusal {
    const member = memberByToken(bearer.tokenHash, lobby);
    if (!member) return refusal("bad-token");
    return lobby.party?.withheld ? refusal("withheld") : { id: member.id };
  },

  /** Refuses while the table's finished match must stay unseen. */
  released({ state }: LiveTable, _: object): object | Refusal {
    return state.lobby.party?.withheld ? refusal("withheld") : {};
  },

  /** For the operator. */
  close(table: LiveTable, _: object): Promise<object> {
    return table.enqueue(async () => {
      if (table.state.lobby.closed) return {};
      const ended = statusOf(table.state) === "playing" && (await table.commit({ type: "end" }));
      const seq = isRefusal(ended) ? ended : await table.commit({ type: "arrange", set: { closed: true } });
      return isRefusal(seq) ? seq : {};
    });
  },

  identify(table: LiveTable, bearer: Bearer): Pick<Member, "tokenHash"> | Refusal {
    const member = memberWith(table, bearer);
    return isRefusal(member) ? member : { tokenHash: member.tokenHash };
  },

  requestSeat,

  mayUpload,

  upload(
    table: LiveTable,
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
