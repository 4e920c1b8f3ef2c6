import { refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import { isPartyLog } from "../party/entry.ts";
import type { CachedRoom, RoomCache } from "../placement/room-cache.ts";
import type { Services } from "../services.ts";
import { loadParty, reporterFor } from "./parties.ts";
import { loadTable } from "./tables.ts";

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
