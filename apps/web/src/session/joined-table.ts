import type { Admission } from "@matchtable/protocol";
import type { BotLevel, Pack } from "@matchtable/rules";
import { openTable } from "./route.ts";
import { saveTable } from "./saved-tables.ts";

/** The server has let this browser in, but no socket is open yet. */
export interface JoinedTable {
  readonly admission: Admission;
  readonly watching?: boolean;
  /** Seat this many bots and start at once, with no lobby. */
  readonly bots?: number;
  readonly level?: BotLevel;
  /** Give the table these cards first. */
  readonly pack?: Pack;
}

let handedOver: JoinedTable | undefined;

/** Keeps the token before any socket is tried, so that a reload from here on finds the seat. */
export function saveToken(joined: JoinedTable): JoinedTable {
  const { code, token } = joined.admission;
  saveTable({ code, token, watching: joined.watching ?? false, finished: false });
  return joined;
}

export function goToTable(joined: JoinedTable, navigate = openTable): void {
  const { code, token } = joined.admission;
  handedOver = joined;
  navigate({ code, token });
}

/** What `goToTable` left for this table, once. */
export function takeJoinedTable(code: string): JoinedTable | undefined {
  const joined = handedOver;
  handedOver = undefined;
  return joined?.admission.code === code ? joined : undefined;
}
