import { hash, randomBytes, randomInt, timingSafeEqual } from "node:crypto";
import { CODE_ALPHABET, CODE_LENGTH } from "@matchtable/protocol";

// Consonants alone can still hint at these.
const UNWELCOME = /KKK|F[CK]K|SHT|CNT|DCK|WTF|NGR|FGT|XXX/;

export function newCode(): string {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join(
    "",
  );
  return UNWELCOME.test(code) ? newCode() : code;
}

export function newToken(): string {
  return randomBytes(24).toString("base64url");
}

/** The token that a key stands for at one table. */
export function tokenFor(key: string, code: string): string {
  return hash("sha256", `token ${code} ${key}`, "buffer").toString("base64url", 0, 24);
}

export function hashToken(token: string): string {
  return hash("sha256", token, "base64url");
}

export function newMemberId(): string {
  return randomBytes(6).toString("base64url");
}

export function newReplayId(): string {
  return randomBytes(16).toString("hex");
}

export function newSeed(): string {
  return randomBytes(32).toString("hex");
}

/** Takes the same time however much of the guess is right. */
export function sameSecret(guess: string | undefined, secret: string | undefined): boolean {
  if (guess === undefined || secret === undefined) return false;
  return timingSafeEqual(hash("sha256", guess, "buffer"), hash("sha256", secret, "buffer"));
}
