import type { Pack, Pair } from "@matchtable/rules";
import { createStore, delMany, get, getMany, keys, setMany } from "idb-keyval";

/** Stored apart from the pairs, so that listing the packs does not load megabytes. */
export interface SavedPack {
  readonly id: string;
  readonly title: string;
  readonly pairs: number;
  readonly savedAt: number;
}

const store = createStore("matchtable-packs", "packs");
const LABEL = "label:";
const PAIRS = "pairs:";

/** The newest first. Like everything here, it rejects where the browser has no storage to give. */
export async function savedPacks(): Promise<SavedPack[]> {
  const labels = (await keys<string>(store)).filter((key) => key.startsWith(LABEL));
  const found = await getMany<SavedPack | undefined>(labels, store);
  return found.filter((pack) => pack !== undefined).sort((a, b) => b.savedAt - a.savedAt);
}

/** Undefined if another tab has deleted it. */
export async function loadPack({ id, title }: SavedPack): Promise<Pack | undefined> {
  const pairs = await get<readonly Pair[]>(PAIRS + id, store);
  return pairs && { title, pairs };
}

/** The same pairs imported again replace their older copy. The same title on other pairs replaces nothing. */
export async function savePack({ title, pairs }: Pack): Promise<void> {
  let id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  for (const older of await savedPacks()) {
    if (older.pairs !== pairs.length) continue;
    if (JSON.stringify((await loadPack(older))?.pairs) === JSON.stringify(pairs)) id = older.id;
  }
  const label: SavedPack = { id, title, pairs: pairs.length, savedAt: Date.now() };
  await setMany(
    [
      [LABEL + id, label],
      [PAIRS + id, pairs],
    ],
    store,
  );
}

export function deletePack({ id }: SavedPack): Promise<void> {
  return delMany([LABEL + id, PAIRS + id], store);
}
