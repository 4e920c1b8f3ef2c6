import { chacha20 } from "@noble/ciphers/chacha.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";

export interface Random {
  /** A uniform integer from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

const BLOCK_BYTES = 64;
const BATCH_BLOCKS = 6;
const ZEROS = new Uint8Array(BLOCK_BYTES * BATCH_BLOCKS);
const WORD_RANGE = 2 ** 32;

/** Numbers from the ChaCha20 keystream whose nonce is `stream`, little-endian. No work is done until one is drawn. */
export class KeyedRandom implements Random {
  readonly #key: Uint8Array;
  readonly #stream: number;
  #batch: DataView | undefined;
  #offset = 0;
  #block = 0;

  constructor(key: Uint8Array, stream: number) {
    this.#key = key;
    this.#stream = stream;
  }

  get used(): boolean {
    return this.#batch !== undefined;
  }

  below(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD_RANGE)
      throw new RangeError(`Bad bound ${bound}`);
    // Words past the last whole multiple of the bound would favour low numbers.
    const fair = WORD_RANGE - (WORD_RANGE % bound);
    for (;;) {
      const word = this.#word();
      if (word < fair) return word % bound;
    }
  }

  #word(): number {
    if (!this.#batch || this.#offset === ZEROS.length) {
      const nonce = new Uint8Array(12);
      new DataView(nonce.buffer).setUint32(0, this.#stream, true);
      this.#batch = new DataView(chacha20(this.#key, nonce, ZEROS, undefined, this.#block).buffer);
      this.#block += BATCH_BLOCKS;
      this.#offset = 0;
    }
    this.#offset += 4;
    return this.#batch.getUint32(this.#offset - 4, true);
  }
}

/** Repeatable randomness for bots, simulations and tests. */
export function seededRandom(seed: string): Random {
  return new KeyedRandom(sha256(utf8ToBytes(seed)), 0);
}

/** Fisher-Yates, from the last item down. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [result[last], result[other]] = [result[other] as Item, result[last] as Item];
  }
  return result;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)] as Item;
}
