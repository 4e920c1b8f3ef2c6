import { refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import { BaseRoom } from "../colyseus/base-room.ts";
import { Party } from "../party/party.ts";
import type { TableAccess } from "../party/round-tables.ts";
import { reportOf } from "../party/table-requests.ts";
import type { RoomCache } from "../placement/room-cache.ts";
import type { Services } from "../services.ts";
import { Conflict } from "../store/store.ts";
import { encodeForStore } from "../table/log/entry.ts";
import type { Table } from "../table/table.ts";
import { type PartyRequests, PartyRoom } from "./party-room.ts";
import { askTable, noRoomForTable } from "./tables.ts";

/** A table reports to its party at most this often, except that it has finished. */
const REPORT_MS = 1000;

export type PartyRequestName = keyof PartyRequests;
export type PartyDetails<Name extends PartyRequestName> = Parameters<PartyRequests[Name]>[1];
export type PartyAnswer<Name extends PartyRequestName> = Awaited<ReturnType<PartyRequests[Name]>> | Refusal;

export async function askParty<Name extends PartyRequestName>(
  rooms: RoomCache,
  code: string,
  name: Name,
  details: PartyDetails<Name>,
): Promise<PartyAnswer<Name>> {
  const answer = await rooms.ask({ code, name, details });
  return (
    (answer as Partial<Refusal>).error?.code === "no-such-table" ? refusal("no-such-party") : answer
  ) as PartyAnswer<Name>;
}

function tableAccess(rooms: RoomCache, services: Services): TableAccess {
  return {
    trouble: () => noRoomForTable(rooms, services),
    async create(code, entry) {
      try {
        await services.store.append({
          code,
          seq: 1,
          data: await encodeForStore(services.store, code, entry),
          opens: true,
        });
      } catch (err) {
        if (err instanceof Conflict) return undefined;
        services.log.error({ err }, "could not store a party's table");
        return refusal("store-unavailable");
      }
      return undefined;
    },
    follow: (code, orders) => askTable(rooms, code, "follow", orders),
  };
}

/** Rebuilds a party from its log, and gives it a room. Throws `DamagedLog`. */
export async function loadParty(
  code: string,
  onGone: () => void,
  rooms: RoomCache,
  services: Services,
): Promise<PartyRoom | Refusal> {
  const log = await services.store.load(code);
  if (!log) return refusal("no-such-table");
  const party = await Party.load(log, services, tableAccess(rooms, services));
  const room = await BaseRoom.create("party", PartyRoom);
  room.open(party, onGone);
  return room;
}

/** For a party's table, the function to call whenever it changes. A report that is lost is asked for by the party. */
export function reporterFor(table: Table, rooms: RoomCache): (() => void) | undefined {
  const party = table.state.lobby.party?.code;
  if (!party) return undefined;
  let timer: NodeJS.Timeout | undefined;
  let finished = false;
  const report = (): void => {
    clearTimeout(timer);
    timer = undefined;
    if (rooms.trouble || table.state.lobby.party?.over || table.state.lobby.closed) return;
    reportOf(table)
      .then((details) => askParty(rooms, party, "tableReport", details))
      .catch((err) => table.services.log.warn({ party, err }, "could not report to a party"));
  };
  return () => {
    const finishes = !finished && table.state.play?.status.over;
    finished ||= Boolean(finishes);
    if (finishes) report();
    else timer ??= setTimeout(report, REPORT_MS).unref();
  };
}
