import { PACK_LIMITS, type Pack, withoutReadings } from "@matchtable/rules";
import { keepStorage } from "../../kit/keep-storage.ts";
import { loadPack, type SavedPack, savedPacks, storePack } from "./saved-packs.ts";

/** The same pairs imported again replace their older copy. The same title on other pairs replaces nothing. */
export async function savePack({ title, pairs }: Pack, replaces?: SavedPack): Promise<SavedPack> {
  let id = replaces?.id ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
  for (const older of replaces ? [] : await savedPacks()) {
    if (older.pairs !== pairs.length) continue;
    if (JSON.stringify((await loadPack(older))?.pairs) === JSON.stringify(pairs)) id = older.id;
  }
  const sample = pairs.slice(0, 3).map(({ name }) => withoutReadings(name));
  const label: SavedPack = { id, title, pairs: pairs.length, savedAt: Date.now(), sample };
  await storePack(label, pairs);
  keepStorage({ precious: true });
  return label;
}

/** The title, with a number after it if another pack has it. */
export function unusedTitle(title: string, others: readonly SavedPack[]): string {
  const taken = new Set(others.map((other) => other.title));
  let unused = title;
  for (let number = 2; taken.has(unused); number++)
    unused = `${title.slice(0, PACK_LIMITS.titleLength - 5)} ${number}`;
  return unused;
}
