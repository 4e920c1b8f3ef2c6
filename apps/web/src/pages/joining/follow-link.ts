import { t } from "@lingui/core/macro";
import { ApiError } from "@matchtable/client/api";
import type { TableSummary } from "@matchtable/protocol";
import { toast } from "../../kit/index.ts";
import { type JoinedTable, saveToken, takeJoinedTable } from "../../session/joined-table.ts";
import { savedName } from "../../session/preferences.ts";
import { links, showAddress, type TableRoute } from "../../session/route.ts";
import { forgetTable, savedTableAt, savedTables } from "../../session/saved-tables.ts";
import { api } from "../../session/server.ts";
import { loadTablePage } from "../table/load-table-page.ts";

/** Either this browser has joined, or it needs the join form for `table`. With neither, there is no such table. */
export interface LinkOutcome {
  readonly joined?: JoinedTable;
  readonly table?: TableSummary;
}

export type Obstacle = "open" | "full" | "playing" | "finished" | "locked" | "unwatchable";

export function obstacleAt(table: TableSummary): Obstacle {
  if (table.locked) return "locked";
  if (table.status !== "lobby") return table.status;
  return table.seats.length >= table.maxSeats ? "full" : "open";
}

export function mayWatch(table: TableSummary): boolean {
  return table.allowSpectators && !table.locked;
}

export async function joinAs(code: string, name: string, watching: boolean): Promise<JoinedTable> {
  await loadTablePage();
  const admission = await api.join(code, { name: name || undefined, spectate: watching || undefined });
  savedName.value = name;
  return saveToken({ admission, watching });
}

export async function followLink({ code, watch, token }: TableRoute): Promise<LinkOutcome> {
  if (!code) return {};
  const joined = takeJoinedTable(code) ?? (await rejoin(code, token ?? savedTableAt(code, watch)?.token));
  if (joined) return { joined };
  const table = await api.table(code).catch((error: unknown) => {
    if (!isFinal(error)) throw error;
  });
  if (!table) return {};
  return watch && mayWatch(table) ? { joined: await joinAs(code, savedName.peek(), true) } : { table };
}

async function rejoin(code: string, token: string | undefined): Promise<JoinedTable | undefined> {
  if (!token) return undefined;
  await loadTablePage();
  try {
    const watching = savedTables.peek().find((saved) => saved.token === token)?.watching;
    return saveToken({ admission: await api.join(code, { token }), watching });
  } catch (error) {
    if (!isFinal(error)) throw error;
    forgetTable(token);
    const byPrivateLink = location.hash.startsWith(links.seat(code, ""));
    if (byPrivateLink) toast(t`That private link no longer leads to a seat.`, "problem");
    showAddress(byPrivateLink ? links.table(code) : location.hash);
    return undefined;
  }
}

/** The table or the token is no good. A server in trouble must never cost anyone their token. */
function isFinal(error: unknown): boolean {
  return error instanceof ApiError && !error.passing && [401, 403, 404].includes(error.status);
}
