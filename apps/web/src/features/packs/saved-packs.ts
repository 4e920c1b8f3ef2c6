// Home downloads this, so it takes only types from the rules.
import type { Pack, Pair } from "@matchtable/rules";
import { createStore, delMany, get, getMany, keys, setMany } from "idb-keyval";
import { persisted } from "../../kit/index.ts";

/** Stored apart from the pairs, so that listing the packs does not load megabytes. */
export interface SavedPack {
  readonly id: string;
  readonly title: string;
  readonly pairs: number;
  readonly savedAt: number;
  /** Its first few names, to tell it from a pack of the same title. Absent from one that an earlier release saved. */
  readonly sample?: readonly string[];
}

const store = createStore("matchtable-packs", "packs");
const LABEL = "label:";
const PAIRS = "pairs:";

/** The id of the pack that was last chosen, or empty for a built-in one. */
export const lastPack = persisted("lastPack", "");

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

export function storePack(label: SavedPack, pairs: readonly Pair[]): Promise<void> {
  return setMany(
    [
      [LABEL + label.id, label],
      [PAIRS + label.id, pairs],
    ],
    store,
  );
}

/** Which saved pack a table is using. The table says only its title and size. */
export function packInUse(
  saved: readonly SavedPack[],
  used: Pick<SavedPack, "title" | "pairs">,
): SavedPack | undefined {
  const alike = saved.filter(({ title, pairs }) => title === used.title && pairs === used.pairs);
  return alike.length === 1 ? alike[0] : alike.find(({ id }) => id === lastPack.value);
}

export function deletePack({ id }: SavedPack): Promise<void> {
  return delMany([LABEL + id, PAIRS + id], store);
}
