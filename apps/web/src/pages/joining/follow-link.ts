import { t } from "@lingui/core/macro";
import type { TableSummary } from "@matchtable/protocol";
import { toast } from "../../kit/index.ts";
import {
  claimPlace,
  isFinal,
  isRemoved,
  joinTable,
  rejoinTable,
  suspectRemoval,
} from "../../session/admission.ts";
import { type JoinedTable, takeJoinedTable } from "../../session/joined-table.ts";
import { isPartyCode } from "../../session/party-admission.ts";
import { savedName } from "../../session/preferences.ts";
import { showTableAddress, type TableRoute } from "../../session/route.ts";
import { savedParties } from "../../session/saved-parties.ts";
import { forgetTable, savedTableAt, savedTables } from "../../session/saved-tables.ts";
import { api } from "../../session/server.ts";
import { loadTablePage } from "../table/load-table-page.ts";
import { mayWatch } from "./obstacles.ts";

/** This browser has joined, is kept out, or needs the join form for `table`. With none, there is no such table. */
export interface LinkOutcome {
  readonly joined?: JoinedTable;
  readonly removed?: boolean;
  readonly closed?: boolean;
  readonly table?: TableSummary;
  /** The code of the party that the link leads to: its own, or that of a table's party. */
  readonly party?: string;
}

function isClosed(error: unknown): boolean {
  return isFinal(error) && error.code === "table-closed";
}

export async function followLink(route: TableRoute): Promise<LinkOutcome> {
  const { code } = route;
  if (!code) return {};
  if (savedParties.peek().some((saved) => saved.code === code)) return { party: code };
  try {
    return await followToTable(code, route);
  } catch (error) {
    if (isPartyCode(error)) return { party: code };
    if (isClosed(error)) return { closed: true };
    throw error;
  }
}

async function followToTable(code: string, route: TableRoute): Promise<LinkOutcome> {
  const { watch } = route;
  const joined = takeJoinedTable(code) ?? (await placeAt(code, route));
  if (joined) return { joined };
  if (await isRemoved(code)) return { removed: true };
  try {
    const table = await api.table(code);
    if (table.closed && !table.party) return { closed: true };
    if (!watch || !mayWatch(table)) return table.party ? { party: table.party } : { table };
    await loadTablePage();
    return { joined: await joinTable("watch-link", code, savedName.peek(), true) };
  } catch (error) {
    if (!isFinal(error) || isPartyCode(error) || (error.status !== 404 && error.code !== "removed"))
      throw error;
    return { removed: error.code === "removed" };
  }
}

/** The place that this browser has at a table already. A seat that the host has granted comes before watching. */
async function placeAt(code: string, route: TableRoute): Promise<JoinedTable | undefined> {
  const token = route.token ?? savedTableAt(code, route.watch)?.token;
  // The page's code comes first, because a reservation does not keep while a slow network fetches it.
  if (token) await loadTablePage();
  const watches = savedTables.peek().some((saved) => saved.token === token && saved.watching);
  const returned = token && !watches ? await rejoin(code, token, route) : undefined;
  if (returned) return returned;
  const claimed = route.watch
    ? undefined
    : ((await claimPlace("host", code)) ?? (await claimPlace("form", code)));
  if (claimed) return claimed;
  if (token && watches) return rejoin(code, token, route);
  // An old link or tab must not hide the seat that this browser holds now.
  const saved = savedTableAt(code, route.watch)?.token;
  return saved ? rejoin(code, saved, { ...route, byPrivateLink: false }) : undefined;
}

async function rejoin(code: string, token: string, route: TableRoute): Promise<JoinedTable | undefined> {
  try {
    return await rejoinTable(code, token);
  } catch (error) {
    // The token of a closed table is kept, since it still leads to its matches.
    if (!isFinal(error) || isPartyCode(error) || isClosed(error)) throw error;
    forgetTable(token);
    if (error.code === "bad-token") suspectRemoval(code);
    if (route.byPrivateLink) toast(t`That private link no longer leads to a seat.`, "problem");
    showTableAddress({ code, watch: route.watch });
    return undefined;
  }
}
