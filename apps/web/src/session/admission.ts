import { ApiError } from "@matchtable/client/api";
import type { Admission, CreateBody, SeatRequestAnswer } from "@matchtable/protocol";
import { persisted } from "../kit/index.ts";
import { type JoinedTable, saveToken } from "./joined-table.ts";
import { device, dropKey, keepKey, newKey, pendingKey } from "./keys.ts";
import { savedTables } from "./saved-tables.ts";
import { api } from "./server.ts";

/** Each way in has a key of its own, so that a watch link never opens a seat. */
type Way = "form" | "watch-link" | "host";

const REMOVALS_KEPT = 40;

/** The codes of tables that may be keeping this browser out. Only the table knows for sure. */
const removals = persisted<readonly string[]>("removals", []);

const purposeOf = (way: Way, code: string): string => `${way} ${code}`;

/** The table, token or key is no good. A server in trouble must never cost anyone their token. */
export function isFinal(error: unknown): error is ApiError {
  return error instanceof ApiError && !error.passing && [401, 403, 404].includes(error.status);
}

/** A key is dropped only once the token that it gave is saved. */
function settle(purpose: string, joined: JoinedTable): JoinedTable {
  saveToken(joined);
  dropKey(purpose);
  return joined;
}

export async function createTable(body: CreateBody): Promise<Admission> {
  const purpose = JSON.stringify([body.game, body.options, body.name].concat(body.from ?? body.guided ?? []));
  const admission = await api.create({ ...body, key: keepKey(purpose), device: device() });
  return settle(purpose, { admission }).admission;
}

export async function joinTable(
  way: Way,
  code: string,
  name: string,
  watching: boolean,
): Promise<JoinedTable> {
  const purpose = purposeOf(way, code);
  const body = { name: name || undefined, spectate: watching || undefined };
  const admission = await api.join(code, { ...body, key: keepKey(purpose), device: device() });
  return settle(purpose, { admission, watching });
}

export async function rejoinTable(code: string, token: string): Promise<JoinedTable> {
  const watching = savedTables.peek().find((saved) => saved.token === token)?.watching;
  return saveToken({ admission: await api.join(code, { token }), watching });
}

/** The place that an earlier request was given, if this browser never heard of it. It takes no new place. */
export async function claimPlace(way: Way, code: string): Promise<JoinedTable | undefined> {
  const purpose = purposeOf(way, code);
  const key = pendingKey(purpose)?.key;
  if (!key) return undefined;
  try {
    return settle(purpose, { admission: await api.join(code, { key, device: device() }) });
  } catch (error) {
    if (!isFinal(error)) throw error;
    if (error.code === "removed") suspectRemoval(code);
    return undefined;
  }
}

/** The name on the seat that this browser is waiting to be given. */
export function seatAskedFor(code: string): string | undefined {
  return pendingKey(purposeOf("host", code))?.waitingFor;
}

/** The key is kept when the person stops waiting, since the host may still say yes. */
export function noteSeatAskedFor(code: string, name: string | undefined): void {
  keepKey(purposeOf("host", code), name);
}

export async function askForSeat(code: string, seat: number): Promise<SeatRequestAnswer> {
  const purpose = purposeOf("host", code);
  const key = pendingKey(purpose)?.key ?? keepKey(purpose);
  const answer = await api.requestSeat(code, { key, seat, device: device() });
  if (answer.status === "declined") dropKey(purpose);
  return answer;
}

export function suspectRemoval(code: string): void {
  removals.value = [...removals.peek().filter((other) => other !== code), code].slice(-REMOVALS_KEPT);
}

/** Whether the host is keeping this browser out. It asks only where that is suspected, and takes no place. */
export async function isRemoved(code: string): Promise<boolean> {
  if (!removals.peek().includes(code)) return false;
  try {
    await api.join(code, { key: newKey(), device: device() });
  } catch (error) {
    if (!isFinal(error)) throw error;
    if (error.code === "removed") return true;
  }
  removals.value = removals.peek().filter((other) => other !== code);
  return false;
}
