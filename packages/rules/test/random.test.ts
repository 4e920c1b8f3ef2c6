import { createCipheriv, createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { bitsSchema, commitmentTo, KeyedRandom, matchKey, seededRandom, shuffled } from "../src/index.ts";

const WORD = 2 ** 32;
const KEY = Uint8Array.from({ length: 32 }, (_, index) => index);

function keystream(random, words) {
  const bytes = Buffer.alloc(4 * words);
  for (let word = 0; word < words; word++) bytes.writeUInt32LE(random.below(WORD), 4 * word);
  return bytes.toString("hex");
}

describe("keyed randomness", () => {
  it("is the keystream of RFC 8439, appendix A.1, vectors 1 and 2", () => {
    expect(keystream(new KeyedRandom(new Uint8Array(32), 0), 32)).toBe(
      "76b8e0ada0f13d90405d6ae55386bd28bdd219b8a08ded1aa836efcc8b770dc7" +
        "da41597c5157488d7724e03fb8d84a376a43b8f41518a11cc387b669b2ee6586" +
        "9f07e7be5551387a98ba977c732d080dcb0f29a048e3656912c6533e32ee7aed" +
        "29b721769ce64e43d57133b074d839d531ed1f28510afb45ace10a1f4b794d6f",
    );
  });

  it("agrees with OpenSSL over many blocks, with the stream as its nonce", () => {
    const counterAndNonce = Buffer.alloc(16);
    counterAndNonce.writeUInt32LE(258, 4);
    const expected = createCipheriv("chacha20", KEY, counterAndNonce).update(Buffer.alloc(2000));
    expect(keystream(new KeyedRandom(KEY, 258), 500)).toBe(expected.toString("hex"));
  });

  it("passes over the words that would favour low numbers", () => {
    const bound = 3 * 2 ** 30;
    const [raw, bounded] = [new KeyedRandom(KEY, 0), new KeyedRandom(KEY, 0)];
    const fair = Array.from({ length: 100 }, () => raw.below(WORD)).filter((word) => word < bound);
    expect(fair.length).toBeLessThan(90);
    expect(fair.map(() => bounded.below(bound))).toEqual(fair);
  });

  it("is unused until a number is drawn, and refuses a bound that makes no sense", () => {
    const random = new KeyedRandom(KEY, 0);
    for (const bound of [0, 1.5, WORD + 1, Number.NaN]) expect(() => random.below(bound)).toThrow(RangeError);
    expect(random.used).toBe(false);
    random.below(1);
    expect(random.used).toBe(true);
  });
});

describe("the shuffle", () => {
  it("reaches each order of five cards by exactly one run of draws", () => {
    const orders = Array.from({ length: 120 }, (_, run) => {
      let digits = run;
      const below = (bound) => {
        const digit = digits % bound;
        digits = Math.floor(digits / bound);
        return digit;
      };
      return shuffled([..."abcde"], { below }).join("");
    });
    expect(new Set(orders).size).toBe(120);
  });

  it("spreads real shuffles evenly", () => {
    const random = seededRandom("even");
    const orders = Array.from({ length: 24_000 }, () => shuffled([..."abcd"], random).join(""));
    const counts = [...Map.groupBy(orders, String).values()].map(({ length }) => length);
    expect(counts).toHaveLength(24);
    // The 99.9th percentile of chi-squared with 23 degrees of freedom.
    expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(49.7);
  });
});

describe("the key of a match", () => {
  const [seed, bits] = ["ab".repeat(32), "cd".repeat(32)];
  const sha256 = (hex) => createHash("sha256").update(Buffer.from(hex, "hex")).digest("hex");
  const keyOf = (contributions) => Buffer.from(matchKey(seed, contributions)).toString("hex");

  it("commits to the seed's bytes", () => {
    expect(commitmentTo(seed)).toBe(sha256(seed));
  });

  it("hashes the seed with each seat's bits, in seat order", () => {
    expect(keyOf([bits, null])).toBe(sha256(`${seed}01${bits}00`));
    expect(
      new Set(
        [
          [null, null],
          [bits, null],
          [null, bits],
          [bits, bits],
        ].map(keyOf),
      ).size,
    ).toBe(4);
  });

  it("takes 256 bits in lower-case hex only", () => {
    const tried = [seed, seed.toUpperCase(), seed.slice(2), `${seed}\n`];
    expect(tried.map((text) => bitsSchema.safeParse(text).success)).toEqual([true, false, false, false]);
  });
});
