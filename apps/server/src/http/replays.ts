import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGunzip, createGzip } from "node:zlib";
import { refusal } from "@matchtable/protocol";
import type { MatchRecord } from "@matchtable/rules";
import type { Request, Response } from "express";
import { LRUCache } from "lru-cache";
import { backgroundTurn } from "../background.ts";
import { jsonOf } from "../json-pieces.ts";
import type { Store } from "../store/store.ts";
import { recordOf } from "../table/log/match-record.ts";
import { type AddressLimits, COST } from "./address-limits.ts";
import { orThrow } from "./errors.ts";

/** Each so many bytes of a file count as one more request. */
const BYTES_A_REQUEST = 500_000;
const CACHE = { maxSize: 64_000_000, ttl: 600_000, ttlAutopurge: true, ignoreFetchAbort: true };

interface MatchFile {
  readonly gzipped: Buffer;
  readonly etag: string;
}

async function fileOf(record: MatchRecord): Promise<MatchFile> {
  const gzipped = await buffer(Readable.from(jsonOf(record), { highWaterMark: 1 }).pipe(createGzip()));
  return { gzipped, etag: `W/"${createHash("sha256").update(gzipped).digest("base64url")}"` };
}

/** The files of finished matches. Everyone asks for one at the same moment, and it is built once for them all. */
export class ReplayFiles {
  readonly #store: Store;
  readonly #limits: AddressLimits;
  readonly #files: LRUCache<string, MatchFile>;

  constructor(store: Store, limits: AddressLimits) {
    this.#store = store;
    this.#limits = limits;
    this.#files = new LRUCache({
      ...CACHE,
      sizeCalculation: ({ gzipped }) => gzipped.length,
      fetchMethod: async (id) => {
        const log = await store.loadMatch(id);
        const file = log && (await fileOf(await recordOf(store, log)));
        // One that was erased meanwhile must not stay in the cache.
        return (await store.hasMatch(id)) ? file : undefined;
      },
    });
  }

  /** Throws `Refused`. */
  async send(id: string, cacheControl: string, request: Request, response: Response): Promise<void> {
    // The store is asked every time, since any process may have erased the match.
    const stored = /^[0-9a-f]{32}$/.test(id) && (await this.#store.hasMatch(id));
    if (!stored) this.#files.delete(id);
    else if (!this.#known(id)) this.#limits.request(request, COST.replay);
    const { gzipped, etag } = orThrow((stored && (await this.#files.fetch(id))) || refusal("no-such-replay"));
    this.#limits.request(request, Math.floor(gzipped.length / BYTES_A_REQUEST));
    await backgroundTurn();
    response.type("json").set({ "Cache-Control": cacheControl, ETag: etag, Vary: "Accept-Encoding" });
    if (request.fresh) response.sendStatus(304);
    else if (request.acceptsEncodings("gzip")) response.set("Content-Encoding", "gzip").send(gzipped);
    else createGunzip().end(gzipped).pipe(response);
  }

  clear(): void {
    this.#files.clear();
  }

  /** Whether the file is built or being built. */
  #known(id: string): boolean {
    const status: LRUCache.Status<string, MatchFile> = {};
    return this.#files.get(id, { status }) !== undefined || status.get === "fetching";
  }
}
