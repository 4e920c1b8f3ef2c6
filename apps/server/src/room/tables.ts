import { refusal } from "@matchtable/protocol";
import { isRefusal, type Refusal } from "@matchtable/rules";
import { BaseRoom } from "../colyseus/base-room.ts";
import type { RoomCache } from "../placement/room-cache.ts";
import { newCode } from "../secrets.ts";
import type { Services } from "../services.ts";
import { Conflict } from "../store/store.ts";
import { type Entry, encodeEntry } from "../table/log/entry.ts";
import { Table } from "../table/table.ts";
import { type TableRequests, TableRoom } from "./table-room.ts";

const CODE_TRIES = 5;

export type RequestName = keyof TableRequests;
export type Details<Name extends RequestName> = Parameters<TableRequests[Name]>[1];
export type Answer<Name extends RequestName> = Awaited<ReturnType<TableRequests[Name]>> | Refusal;

/** Stores a table's first entry under a fresh code. */
export async function createTable(
  entryFor: (code: string) => Entry | Refusal,
  rooms: RoomCache,
  services: Services,
): Promise<string | Refusal> {
  const { store, settings, log } = services;
  if (rooms.trouble) return rooms.trouble;
  if (rooms.full) return refusal("server-full", { limit: settings.MAX_TABLES });
  for (let tries = 1; ; tries++) {
    const code = newCode();
    const entry = entryFor(code);
    if (isRefusal(entry)) return entry;
    try {
      await store.append({ code, seq: 1, data: encodeEntry(entry), opens: true });
      log.info({ table: code }, "table created");
      return code;
    } catch (err) {
      if (err instanceof Conflict && tries < CODE_TRIES) continue;
      log.error({ err }, "could not store a new table");
      return refusal("store-unavailable");
    }
  }
}

/** Rebuilds a table from its log, and gives it a room. Throws `DamagedLog`. */
export async function loadTable(
  code: string,
  onGone: () => void,
  services: Services,
): Promise<TableRoom | Refusal> {
  const { store, metrics } = services;
  const log = await store.load(code);
  if (!log) return refusal("no-such-table");
  const table = new Table(log, services);
  const room = await BaseRoom.create("table", TableRoom);
  room.open(table, () => {
    metrics?.tables.dec();
    onGone();
  });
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
