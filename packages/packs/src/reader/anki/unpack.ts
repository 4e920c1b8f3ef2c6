import { BlobReader, configure, type FileEntry, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { Decompress } from "fzstd";
import { READER_LIMITS } from "../limits.ts";
import { notice } from "../make-notice.ts";
import { checkSize, Unreadable } from "../refusals.ts";

/** Newest first. Beside a newer one, an older one holds only a note that asks for an upgrade. */
const COLLECTIONS = ["collection.anki21b", "collection.anki21", "collection.anki2"];
/** fzstd moves its whole window after each block. Anki's largest collection needs an eighth of this. */
const MOST_MOVED = 2 ** 34;

// The page's security policy allows no worker made from a blob.
configure({ useWebWorkers: false });

/** The SQLite file in a package. Only the archive's directory and that one entry are read. */
export async function unpackCollection(file: Blob): Promise<Uint8Array> {
  const found = new Map<string, FileEntry>();
  let files = 0;
  for await (const entry of new ZipReader(new BlobReader(file)).getEntriesGenerator()) {
    if (++files > READER_LIMITS.packageFiles)
      throw new Unreadable(notice("too-large.files", { limit: READER_LIMITS.packageFiles }));
    if (!entry.directory && COLLECTIONS.includes(entry.filename)) found.set(entry.filename, entry);
    if (entry.filename === COLLECTIONS[0]) break;
  }
  const entry = COLLECTIONS.map((name) => found.get(name)).find(Boolean);
  if (!entry) throw new Error("The archive has no collection.");

  const stored = new Unpacked();
  await entry.getData(new WritableStream({ write: (chunk) => stored.add(chunk) }), { checkCrc32: true });
  return entry.filename === COLLECTIONS[0] ? unzstd(stored.joined()) : stored.joined();
}

/** Counts what comes out, since the sizes that an archive declares can lie. */
class Unpacked {
  readonly #chunks: Uint8Array[] = [];
  #length = 0;

  add(chunk: Uint8Array): void {
    this.#length += chunk.length;
    checkSize("collection", this.#length);
    this.#chunks.push(chunk);
  }

  joined(): Uint8Array {
    const bytes = new Uint8Array(this.#length);
    let at = 0;
    for (const chunk of this.#chunks.splice(0)) {
      bytes.set(chunk, at);
      at += chunk.length;
    }
    return bytes;
  }
}

function unzstd(packed: Uint8Array): Uint8Array {
  const window = windowOf(packed);
  checkSize("collection", window);
  const unpacked = new Unpacked();
  let moved = 0;
  new OneFrame((block) => {
    moved += window;
    if (moved > MOST_MOVED) throw new Error("The frame has too many blocks.");
    unpacked.add(block);
  }).push(packed, true);
  return unpacked.joined();
}

/** The memory that a frame asks for, by section 3.1.1.1 of RFC 8878. fzstd allocates it unasked. */
function windowOf(frame: Uint8Array): number {
  const [flags = 0, descriptor = 0] = frame.subarray(4);
  if (flags & 3) throw new Error("The frame needs a dictionary.");
  if (!(flags & 32)) return 2 ** (10 + (descriptor >> 3)) * (1 + (descriptor & 7) / 8);
  return frame.subarray(5, 5 + 2 ** (flags >> 6)).reduceRight((size, byte) => size * 256 + byte, 0);
}

/** fzstd pushes to itself whatever follows a frame. That must be the checksum at most, or `windowOf` is bypassed. */
class OneFrame extends Decompress {
  #begun = false;

  override push(chunk: Uint8Array, final?: boolean): void {
    if (this.#begun && chunk.length > 4) throw new Error("There is more than one frame.");
    this.#begun = true;
    super.push(chunk, final);
  }
}
