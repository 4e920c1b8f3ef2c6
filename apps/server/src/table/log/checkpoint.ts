import { basename } from "node:path";
import { deserialize, serialize } from "node:v8";
import { gameAt } from "@matchtable/rules/games";
import { backgroundTurn } from "../../background.ts";
import type { Store } from "../../store/store.ts";
import type { TableState } from "./state.ts";
import { loadPairs, storePairs } from "./stored-packs.ts";

/** Entries between checkpoints, and so the most that reviving a table replays. Most matches are shorter. */
export const CHECKPOINT_EVERY = 500;

/**
 * A checkpoint holds the code's own data structures, which any release may change. So only the build that wrote
 * it reads it: once built, this file's name has a hash of the server's code and of all that it imports.
 */
const BUILD = basename(import.meta.url);

/** A table's state, and whatever else its log has added up to. */
export interface Saved<Rest> {
  readonly state: TableState;
  readonly rest: Rest;
}

export async function saveCheckpoint(store: Store, { state, rest }: Saved<object>): Promise<void> {
  const { code, seq, lobby, play } = state;
  const pack = lobby.pack && { ...lobby.pack, pairs: await storePairs(store, code, lobby.pack.pairs) };
  const match = play && { ...play.match, game: play.match.game.revision };
  const plain = { ...state, lobby: { ...lobby, pack }, play: play && { ...play, match } };
  const data = serialize({ state: plain, rest }).toString("base64");
  await store.saveCheckpoint({ build: BUILD, code }, { seq, step: play?.step ?? -1, data });
}

/** The latest, or the latest at or before a step of the match. One that cannot be read is as good as none. */
export async function loadCheckpoint<Rest>(
  store: Store,
  code: string,
  step?: number,
): Promise<Saved<Rest> | undefined> {
  const stored = await store.loadCheckpoint({ build: BUILD, code }, step);
  if (!stored) return undefined;
  await backgroundTurn();
  try {
    const saved = deserialize(Buffer.from(stored.data, "base64"));
    const { lobby, play } = saved.state;
    if (play) play.match.game = gameAt(lobby.game, play.match.game);
    if (lobby.pack) lobby.pack.pairs = await loadPairs(store, lobby.pack.pairs);
    return lobby.pack && !lobby.pack.pairs ? undefined : saved;
  } catch {
    return undefined;
  }
}
