import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import * as z from "zod";

/** 256 bits in lower-case hex: a seed, a commitment or a contribution. */
export const bitsSchema = z.string().regex(/^[0-9a-f]{64}$/, "Expected 64 lower-case hex digits.");

/** What each seat added to the shuffle, in seat order; null where it added nothing. */
export type Contributions = readonly (string | null)[];

export function commitmentTo(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/** SHA-256 of the seed followed, for each seat, by the byte 0, or by the byte 1 and its contribution. */
export function matchKey(seed: string, contributions: Contributions): Uint8Array {
  return sha256(hexToBytes(seed + contributions.map((bits) => (bits ? `01${bits}` : "00")).join("")));
}
