/** Closing and erasing a table, or a party with its tables. Either can be repeated after a failure. */
import { setTimeout as sleep } from "node:timers/promises";
import { isRefusal, type Refusal } from "@matchtable/rules";
import type { RoomCache } from "../placement/room-cache.ts";
import { askParty } from "../room/parties.ts";
import { askTable } from "../room/tables.ts";
import type { Services } from "../services.ts";
import type { Store } from "../store/store.ts";
import { outlineOf } from "./outline.ts";
import { findTable, type StoredTable } from "./table-list.ts";

const AT_ONCE = 20;
const BEYOND_PLAY = new Set(["table-suspended", "no-such-table"]);
/** Under the minute for which a proxy usually waits. */
const CLEARING_MS = 45_000;

/** Stops at the first batch in which one is refused. */
async function forEach(
  codes: readonly string[],
  act: (code: string) => Promise<unknown>,
): Promise<Refusal | undefined> {
  for (let at = 0; at < codes.length; at += AT_ONCE) {
    const refused = (await Promise.all(codes.slice(at, at + AT_ONCE).map(act))).find(isRefusal);
    if (refused) return refused;
  }
  return undefined;
}

/** A code whose table has expired may since have gone to a stranger's. */
async function tablesOf(store: Store, party: string): Promise<string[]> {
  const own: string[] = [];
  await forEach((await outlineOf(store, party, 1)).tables, async (code) => {
    const table = await findTable(store, code);
    if (table?.party === party || table?.status === "suspended") own.push(code);
  });
  return own;
}

export async function close(
  store: Store,
  rooms: RoomCache,
  { kind, code }: StoredTable,
): Promise<Refusal | undefined> {
  if (kind === "table") return forEach([code], (table) => askTable(rooms, table, "close", {}));
  const answer = await askParty(rooms, code, "closeParty", {});
  if (isRefusal(answer)) return answer;
  return forEach(await tablesOf(store, code), async (table) => {
    const closed = await askTable(rooms, table, "close", {});
    // Nobody can play at such a table, and it must not keep the others open.
    return isRefusal(closed) && BEYOND_PLAY.has(closed.error.code) ? undefined : closed;
  });
}

/** Puts it out of reach and deletes its rows. Gives the codes that have gone. */
export async function erase(
  store: Store,
  rooms: RoomCache,
  { kind, code, party }: StoredTable,
): Promise<string[] | Refusal> {
  // A closed party makes no more tables, and a closed table has given its party a result. One that cannot close goes too.
  if (kind === "party") await askParty(rooms, code, "closeParty", {});
  if (party) await askTable(rooms, code, "close", {});
  const tables = kind === "party" ? await tablesOf(store, code) : [];
  const eraseOne = async (one: string): Promise<unknown> =>
    (await rooms.erase(one)) ?? store.erasure.purge([one]);
  // The party goes last, since only it knows its tables.
  return (await forEach(tables, eraseOne)) ?? (await forEach([code], eraseOne)) ?? [code, ...tables];
}

/** Clears erased tables' bytes, and says whether that is done. In a large store it goes on after this has answered. */
export function clearBytes({ store, log }: Services): Promise<boolean> {
  const clearing = store.finishErasures().catch((err) => {
    log.warn({ err }, "could not clear erased tables");
    return false;
  });
  return Promise.race([clearing, sleep(CLEARING_MS, false, { ref: false })]);
}
