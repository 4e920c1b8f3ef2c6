import { refusal } from "@matchtable/protocol";
import { isRefusal, type Refusal } from "@matchtable/rules";
import { BaseRoom } from "../colyseus/base-room.ts";
import type { RoomCache } from "../placement/room-cache.ts";
import { newCode } from "../secrets.ts";
import type { Services } from "../services.ts";
import { Conflict } from "../store/store.ts";
import { type Entry, encodeForStore } from "../table/log/entry.ts";
import { Table } from "../table/table.ts";
import { type TableRequests, TableRoom } from "./table-room.ts";

const CODE_TRIES = 5;

export type RequestName = keyof TableRequests;
export type Details<Name extends RequestName> = Parameters<TableRequests[Name]>[1];
export type Answer<Name extends RequestName> = Awaited<ReturnType<TableRequests[Name]>> | Refusal;

export function noRoomForTable(rooms: RoomCache, { settings }: Services): Refusal | undefined {
  return rooms.trouble ?? (rooms.full ? refusal("server-full", { limit: settings.MAX_TABLES }) : undefined);
}

/** Stores the first entry of a table or a party under a fresh code. */
export async function createLog(
  kind: "table" | "party",
  dataFor: (code: string) => Promise<string | Refusal>,
  rooms: RoomCache,
  services: Services,
): Promise<string | Refusal> {
  const { store, log } = services;
  if (!services.operator.newTables) return refusal("new-tables-off");
  const trouble = noRoomForTable(rooms, services);
  if (trouble) return trouble;
  for (let tries = 1; ; tries++) {
    const code = newCode();
    try {
      const data = await dataFor(code);
      if (isRefusal(data)) return data;
      await store.append({ code, seq: 1, data, opens: true });
      log.info({ [kind]: code }, `${kind} created`);
      return code;
    } catch (err) {
      if (err instanceof Conflict && tries < CODE_TRIES) continue;
      log.error({ err }, `could not store a new ${kind}`);
      return refusal("store-unavailable");
    }
  }
}

export function createTable(
  entryFor: (code: string) => Entry | Refusal,
  rooms: RoomCache,
  services: Services,
): Promise<string | Refusal> {
  const dataFor = async (code: string): Promise<string | Refusal> => {
    const entry = entryFor(code);
    return isRefusal(entry) ? entry : encodeForStore(services.store, code, entry);
  };
  return createLog("table", dataFor, rooms, services);
}

/** Rebuilds a table from its log, and gives it a room. Throws `DamagedLog`. */
export async function loadTable(
  code: string,
  onGone: () => void,
  services: Services,
  reporterFor: (table: Table) => (() => void) | undefined,
): Promise<TableRoom | Refusal> {
  const { metrics } = services;
  const table = await Table.revive(code, services);
  if (!table) return refusal("no-such-table");
  const room = await BaseRoom.create("table", TableRoom);
  room.open(table, () => {
    metrics?.tables.dec();
    onGone();
  });
  room.onChange = reporterFor(table);
  metrics?.tables.inc();
  return room;
}

export function askTable<Name extends RequestName>(
  rooms: RoomCache,
  code: string,
  name: Name,
  details: Details<Name>,
): Promise<Answer<Name>> {
  return rooms.ask({ code, name, details }) as Promise<Answer<Name>>;
}
