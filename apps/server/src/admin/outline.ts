/** What the operator may see of a table or a party. It is read from the log without the moves, so it holds no card. */
import { CHAT_LENGTH, seatOf } from "@matchtable/protocol";
import type { TableDetail } from "@matchtable/protocol/admin";
import { isRefusal } from "@matchtable/rules";
import { forEachInSlices } from "../background.ts";
import { isPartyLog } from "../party/entry.ts";
import { replayParty } from "../party/party.ts";
import { type PartyState, statusOf } from "../party/state.ts";
import { DamagedLog, type Row, type Store } from "../store/store.ts";
import { decodeEntry, type Entry, packHashIn } from "../table/log/entry.ts";
import { apply, opened, type TableState } from "../table/log/state.ts";

export interface Outline
  extends Pick<TableDetail, "kind" | "game" | "status" | "closed" | "party" | "chat" | "tables"> {
  readonly people: Omit<TableDetail["people"][number], "connected">[];
  /** Every name in the entries that were read. */
  readonly names: ReadonlySet<string>;
  /** The last entry's. */
  readonly seq: number;
}

type Seen = Omit<Outline, "names" | "seq">;

const OF_THE_LOBBY = new Set<Entry["type"]>(["arrange", "chat", "deleteChat"]);

/** A pack's pairs are not needed, and so are not fetched. */
const noPairs = (data: string): [] | undefined => (packHashIn(data) ? [] : undefined);

function namesIn(entry: Entry): string[] {
  if (entry.type === "open") return entry.lobby.members.map(({ name }) => name);
  return entry.type === "arrange" ? [entry.admit, entry.displace].flatMap((one) => one?.name ?? []) : [];
}

async function tableIn(code: string, rows: Row[], finishedSeq: number, names: Set<string>): Promise<Seen> {
  let state: TableState | undefined;
  let startSeq: number | undefined;
  await forEachInSlices(rows, ({ seq, data }) => {
    const entry = decodeEntry(data, undefined, noPairs(data));
    for (const name of namesIn(entry)) names.add(name);
    if (entry.type === "open") [state, startSeq] = [opened(code, seq, entry), undefined];
    if (entry.type === "start") startSeq = seq;
    const next = state && OF_THE_LOBBY.has(entry.type) ? apply(state, entry) : state;
    if (!isRefusal(next)) state = next;
  });
  const { game, closed = false, party, members, seats, host, chat } = (state as TableState).lobby;
  const people = members.map(({ id, name }): Seen["people"][number] => ({
    id,
    name,
    role: seatOf(seats, id) === undefined ? "spectator" : "player",
    host: id === host,
  }));
  return {
    kind: "table",
    game,
    status: startSeq === undefined ? "lobby" : finishedSeq > startSeq ? "finished" : "playing",
    closed,
    party: party?.code,
    people: people.sort((a, b) => a.role.localeCompare(b.role)),
    chat: chat.map(({ seq, name, channel, text, reaction }) => ({ seq, name, channel, text, reaction })),
    tables: [],
  };
}

async function partyIn(code: string, rows: Row[], names: Set<string>): Promise<Seen> {
  let last: PartyState | undefined;
  const chat: Seen["chat"] = [];
  const packs = new Map(rows.map(({ seq, data }) => [seq, noPairs(data)]));
  await forEachInSlices(replayParty({ code, clock: 0, rows }, packs), ({ entry, state }) => {
    last = state;
    const { name } = state.people[0];
    names.add(entry.type === "person" ? entry.person.name : name);
    if (entry.type === "announce" && entry.text)
      chat.push({ seq: state.seq, name, channel: "players", text: entry.text });
  });
  const state = last as PartyState;
  return {
    kind: "party",
    game: state.plan.game,
    status: statusOf(state),
    closed: state.closed,
    people: state.people.flatMap(({ id, name, attendance }, index) =>
      attendance === "in" || index === 0
        ? [{ id, name, role: attendance === "in" ? "player" : "spectator", host: index === 0 }]
        : [],
    ),
    chat: chat.slice(-CHAT_LENGTH),
    tables: state.rounds.flatMap(({ tables }) => tables.map((table) => table.code)),
  };
}

/** Reads from entry `first`, which must be no later than the last that opens. A log that cannot be read is `suspended`. */
export async function outlineOf(store: Store, code: string, first: number): Promise<Outline> {
  const names = new Set<string>();
  const read = await store.listings.outline(code, first).catch((error) => {
    if (error instanceof DamagedLog) return { rows: [], seq: 0, finishedSeq: 0 };
    throw error;
  });
  const kind = isPartyLog(read) ? "party" : "table";
  const seen = await (kind === "party"
    ? partyIn(code, read.rows, names)
    : tableIn(code, read.rows, read.finishedSeq, names)
  ).catch((): Seen => ({ kind, status: "suspended", closed: false, people: [], chat: [], tables: [] }));
  return { ...seen, names, seq: read.seq };
}
