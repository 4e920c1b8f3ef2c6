import { setTimeout as sleep } from "node:timers/promises";
import { parseCode } from "@matchtable/protocol";
import { ADMIN_LIMITS, type ListedTable, type TableListQuery } from "@matchtable/protocol/admin";
import type { Services } from "../services.ts";
import type { Cursor, Listed, Listing } from "../store/listings.ts";
import type { Store } from "../store/store.ts";
import { outlineOf } from "./outline.ts";

/** Listings that are made together share a commit. */
const BATCH = 25;
/** A search that has run this long answers with what it has, and a place to go on from. */
const PATIENCE_MS = 4000;
const REST_MS = 10;

export type StoredTable = Omit<ListedTable, "connected">;

/** Searching ignores case, accents and whatever draws nothing. */
function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{Diacritic}\p{Default_Ignorable_Code_Point}]/gu, "")
    .toUpperCase()
    .toLowerCase()
    .replaceAll("ς", "σ");
}

function* batchesOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += BATCH) yield items.slice(at, at + BATCH);
}

/** The names of earlier lobbies come from the last listing, so each entry is read about once. */
async function relist(store: Store, { code, openSeq, listing: last }: Listed): Promise<Listing> {
  const outline = await outlineOf(store, code, Math.min(openSeq, (last?.seq ?? 0) + 1));
  const { seq, status, kind, game, closed, party, people } = outline;
  const names = new Set([...(last?.names.split("\n") ?? []), ...[...outline.names].map(folded)]);
  const data = JSON.stringify({ kind, game, status, closed, party, people: people.map(({ name }) => name) });
  const listing = { seq, status, names: [...names].join("\n"), data };
  // With a full disk the operator most needs the list.
  await store.listings.save(code, listing).catch(() => {});
  return listing;
}

async function current(store: Store, listed: Listed): Promise<Required<Listed>> {
  return {
    ...listed,
    listing: listed.listing && !listed.stale ? listed.listing : await relist(store, listed),
  };
}

function shown({ code, usedAt, listing }: Required<Listed>): StoredTable {
  return { code, ...JSON.parse(listing.data), lastUsed: usedAt };
}

export async function findTable(store: Store, code: string): Promise<StoredTable | undefined> {
  const listed = await store.listings.find(code);
  return listed && shown(await current(store, listed));
}

/** One page of the tables and parties in the store. It opens no room. */
export async function listTables(
  store: Store,
  { status, q = "", after }: TableListQuery,
): Promise<{ tables: StoredTable[]; next?: string }> {
  const exact = await findTable(store, parseCode(q) ?? "");
  if (exact) return { tables: (status ?? exact.status) === exact.status ? [exact] : [] };

  const name = folded(q)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const code = /^[a-z]+$/.test(name) ? name.toUpperCase() : undefined;
  const passes = (table: Required<Listed>): boolean =>
    (status ?? table.listing.status) === table.listing.status &&
    (table.listing.names.includes(name) || (code !== undefined && table.code.includes(code)));
  const tables: StoredTable[] = [];
  const pageUpTo = (last: Cursor): { tables: StoredTable[]; next: string } => ({
    tables,
    next: `${last.usedAt}-${last.code}`,
  });
  const until = performance.now() + PATIENCE_MS;
  const [usedAt, afterCode] = after?.split("-") ?? [];
  for (let cursor = afterCode ? { usedAt: Number(usedAt), code: afterCode } : undefined; ; ) {
    const { found, next } = await store.listings.scan({ status, name, code }, cursor);
    for (const batch of batchesOf(found)) {
      for (const table of await Promise.all(batch.map((listed) => current(store, listed)))) {
        if (passes(table) && tables.push(shown(table)) === ADMIN_LIMITS.page) return pageUpTo(table);
      }
      if (performance.now() > until) return pageUpTo(batch.at(-1) as Listed);
    }
    if (!next) return { tables };
    if (performance.now() > until) return pageUpTo(next);
    cursor = next;
  }
}

/** Makes the listings that are missing or out of date, beside play, so that a search has few left to make. */
export async function refreshListings({ store, log }: Services, signal: AbortSignal): Promise<void> {
  try {
    let cursor: Cursor | undefined;
    do {
      const { found, next } = await store.listings.scan({ unsettled: true }, cursor);
      for (const batch of batchesOf(found)) {
        await Promise.all(batch.map((listed) => relist(store, listed)));
        await sleep(REST_MS, undefined, { signal });
      }
      cursor = next;
    } while (cursor && !signal.aborted);
  } catch (err) {
    if (!signal.aborted) log.warn({ err }, "could not list tables");
  }
}
