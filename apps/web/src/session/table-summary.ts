import { ApiError } from "@matchtable/client/api";
import type { TableSummary } from "@matchtable/protocol";

/** How often a page that has no socket asks a table for news. */
export const LOOK_AGAIN_MS = 3_000;

export function isNoSuchTable(error: unknown): boolean {
  return error instanceof ApiError && error.code === "no-such-table";
}

/** Nothing changes at a live table with nobody at it, and the server has to load it afresh for every look. */
export function isEmpty({ seats, spectators }: TableSummary): boolean {
  return spectators === 0 && seats.every(({ bot, away }) => bot || away);
}
