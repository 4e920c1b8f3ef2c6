import { createHash } from "node:crypto";
import { type Pair, prepareSpellings } from "@matchtable/rules";
import { LRUCache } from "lru-cache";
import { backgroundTurn, forEachInSlices } from "../../background.ts";
import { jsonOf } from "../../json-pieces.ts";
import type { Store } from "../../store/store.ts";

export type Pairs = readonly Pair[];

const hashes = new WeakMap<Pairs, Promise<string>>();
/** So that tables with one pack share one copy. It holds none that no table holds. */
const inMemory = new LRUCache<string, WeakRef<Pairs>>({ max: 1000 });

/** Also readies the pairs for dealing. */
async function hashOf(pairs: Pairs): Promise<string> {
  const digest = createHash("sha256");
  await forEachInSlices(pairs, ({ name, meaning }) => digest.update(JSON.stringify([name, meaning])));
  await forEachInSlices(prepareSpellings(pairs));
  return digest.digest("hex");
}

async function textOf(pairs: Pairs): Promise<string> {
  const pieces: string[] = [];
  await forEachInSlices(jsonOf(pairs), (piece) => pieces.push(piece));
  await backgroundTurn();
  return pieces.join("");
}

/** Stores a pack's pairs unless some table already has, and gives the hash by which a log names them. */
export async function storePairs(store: Store, code: string, pairs: Pairs): Promise<string> {
  if (!hashes.has(pairs)) hashes.set(pairs, hashOf(pairs));
  const hash = await (hashes.get(pairs) as Promise<string>);
  await store.usePack(code, hash, () => textOf(pairs));
  if (!inMemory.get(hash)?.deref()) inMemory.set(hash, new WeakRef(pairs));
  return hash;
}

/** Undefined if the store has lost them. */
export async function loadPairs(store: Store, hash: string): Promise<Pairs | undefined> {
  const held = (): Pairs | undefined => inMemory.get(hash)?.deref();
  let pairs = held();
  if (pairs) return pairs;
  const data = await store.loadPack(hash);
  if (data === undefined) return undefined;
  await backgroundTurn();
  pairs = held() ?? (JSON.parse(data) as Pairs);
  hashes.set(pairs, Promise.resolve(hash));
  inMemory.set(hash, new WeakRef(pairs));
  await forEachInSlices(prepareSpellings(pairs));
  return pairs;
}

/** The characters in a pack, which count toward a log's limit. */
export function lengthOf(pairs: Pairs): number {
  return pairs.reduce((sum, { name, meaning }) => sum + name.length + meaning.length, 0);
}
