import { msg } from "@lingui/core/macro";
import type { TableSummary } from "@matchtable/protocol";

/** Why a newcomer cannot simply sit down. */
export const OBSTACLES = {
  full: { title: msg`This table is full`, advice: msg`You can watch, and sit down if a seat comes free.` },
  playing: { title: msg`This match has started`, advice: msg`You can watch, and sit down for the next one.` },
  finished: {
    title: msg`This match has finished`,
    advice: msg`You can watch, and sit down when a rematch opens.`,
  },
  locked: {
    title: msg`This table is locked`,
    advice: msg`The host is letting nobody else in. This page will show when they unlock it.`,
  },
  unwatchable: {
    title: msg`This table is private`,
    advice: msg`The host has turned spectators off, so it cannot be watched.`,
  },
};

export function obstacleAt(table: TableSummary): keyof typeof OBSTACLES | "open" {
  if (table.locked) return "locked";
  if (table.status !== "lobby") return table.status;
  return table.seats.length >= table.maxSeats ? "full" : "open";
}

export function mayWatch(table: TableSummary): boolean {
  return table.allowSpectators && !table.locked;
}
