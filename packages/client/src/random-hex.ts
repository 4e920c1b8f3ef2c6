/** `getRandomValues` works on a plain-HTTP page, where `randomUUID` and `subtle` do not. */
export function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}
