import { ApiError } from "@matchtable/client/api";
import type { TableSummary } from "@matchtable/protocol";
import { toast } from "../kit/index.ts";
import { door } from "../messages/door.ts";
import { forgetPlace, placeAt, places } from "../shell/places.ts";
import { savedName } from "../shell/preferences.ts";
import { links, showAddress, type TableRoute } from "../shell/route.ts";
import { api } from "../shell/server.ts";
import { type Arrival, admit, loadTablePage, takeArrival } from "./arrival.ts";

/** Either a way in, or what the door should say. With neither, there is no such table. */
export interface Approach {
  readonly arrival?: Arrival;
  readonly table?: TableSummary;
}

export type Obstacle = keyof typeof door.titles;

export function obstacleAt(table: TableSummary): Obstacle {
  if (table.locked) return "locked";
  if (table.status !== "lobby") return table.status;
  return table.seats.length >= table.maxSeats ? "full" : "open";
}

export function mayWatch(table: TableSummary): boolean {
  return table.allowSpectators && !table.locked;
}

export async function knock(code: string, name: string, watching: boolean): Promise<Arrival> {
  await loadTablePage();
  const admission = await api.join(code, { name: name || undefined, spectate: watching || undefined });
  savedName.value = name;
  return admit({ admission, watching });
}

export async function approach({ code, watch, token }: TableRoute): Promise<Approach> {
  if (!code) return {};
  const arrival = takeArrival(code) ?? (await comeBack(code, token ?? placeAt(code, watch)?.token));
  if (arrival) return { arrival };
  const table = await api.table(code).catch((error: unknown) => {
    if (!isFinal(error)) throw error;
  });
  if (!table) return {};
  return watch && mayWatch(table) ? { arrival: await knock(code, savedName.peek(), true) } : { table };
}

async function comeBack(code: string, token: string | undefined): Promise<Arrival | undefined> {
  if (!token) return undefined;
  await loadTablePage();
  try {
    const watching = places.peek().find((place) => place.token === token)?.watching;
    return admit({ admission: await api.join(code, { token }), watching });
  } catch (error) {
    if (!isFinal(error)) throw error;
    forgetPlace(token);
    const byPrivateLink = location.hash.startsWith(links.seat(code, ""));
    if (byPrivateLink) toast(door.staleLink, "problem");
    showAddress(byPrivateLink ? links.table(code) : location.hash);
    return undefined;
  }
}

/** The table or the token is no good. A server in trouble must never cost anyone their token. */
function isFinal(error: unknown): boolean {
  return error instanceof ApiError && !error.passing && [401, 403, 404].includes(error.status);
}
