import { refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import { isPartyLog } from "../party/entry.ts";
import type { RoomRequest } from "../placement/placement.ts";
import type { CachedRoom, RoomCache } from "../placement/room-cache.ts";
import type { Services } from "../services.ts";
import { storedSummary } from "../table/views/summary.ts";
import { loadParty, reporterFor } from "./parties.ts";
import { type Details, loadTable } from "./tables.ts";

/** A look at a waiting slow table needs no room. */
export async function answerUnloaded(
  { code, name, details }: RoomRequest,
  { store }: Services,
): Promise<object | undefined> {
  return name === "summary"
    ? storedSummary(store, code, (details as Details<"summary">).tokenHash)
    : undefined;
}

/** Rebuilds whatever a code names, and gives it a room. Throws `DamagedLog`. */
export async function loadRoom(
  code: string,
  onGone: () => void,
  rooms: RoomCache,
  services: Services,
): Promise<CachedRoom | Refusal> {
  const first = await services.store.load(code, 0, 1);
  if (!first) return refusal("no-such-table");
  if (isPartyLog(first)) return loadParty(code, onGone, rooms, services);
  return loadTable(code, onGone, services, (table) => reporterFor(table, rooms));
}
