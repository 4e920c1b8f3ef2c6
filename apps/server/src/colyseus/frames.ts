const FINAL_BINARY_FRAME = 0x82;
/** In a WebSocket frame's second byte, these say that the length follows in two bytes, or in eight. */
const LENGTH_IN_16_BITS = 126;
const LENGTH_IN_64_BITS = 127;

function headerBytes(length: number): number {
  if (length < LENGTH_IN_16_BITS) return 2;
  return length <= 0xffff ? 4 : 10;
}

/** Messages as a server's WebSocket frames (RFC 6455, section 5.2), end to end, ready for one write. */
export function framed(messages: readonly Uint8Array[]): Buffer {
  let size = 0;
  for (const { length } of messages) size += headerBytes(length) + length;
  const bytes = Buffer.allocUnsafe(size);
  let at = 0;
  for (const message of messages) {
    const { length } = message;
    const header = headerBytes(length);
    bytes[at] = FINAL_BINARY_FRAME;
    if (header === 2) {
      bytes[at + 1] = length;
    } else if (header === 4) {
      bytes[at + 1] = LENGTH_IN_16_BITS;
      bytes.writeUInt16BE(length, at + 2);
    } else {
      bytes[at + 1] = LENGTH_IN_64_BITS;
      bytes.writeBigUInt64BE(BigInt(length), at + 2);
    }
    bytes.set(message, at + header);
    at += header + length;
  }
  return bytes;
}
