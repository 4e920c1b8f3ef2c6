import { t } from "@lingui/core/macro";
import { unpackFromLink } from "@matchtable/packs/link";
import {
  TRANSFER_FORMAT,
  TRANSFER_LIMITS,
  TRANSFER_VERSION,
  type Transfer,
  transferSchema,
} from "@matchtable/protocol/transfer";
import { RECORD_FORMAT } from "@matchtable/rules";

/** What was sent, or a sentence that says why it cannot be read. */
export type Received = Transfer | string;

export function tooLargeText(): string {
  const { bytes, seats, matches, packs } = TRANSFER_LIMITS;
  const megabytes = bytes / 1e6;
  return t`One transfer holds at most ${megabytes} MB, ${seats} seats, ${matches} matches and ${packs} packs. Nothing was changed.`;
}

function check(data: unknown): Received {
  const { format, version } = (data ?? {}) as { format?: unknown; version?: unknown };
  if (format === RECORD_FORMAT) return t`This is a saved replay. Open it from the home page.`;
  if (format !== TRANSFER_FORMAT) return t`This is not a file that was saved under “Your matches”.`;
  if (Number(version) > TRANSFER_VERSION) return t`This comes from a newer Matchtable.`;
  const parsed = transferSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  if (issue?.code === "too_big" && issue.origin === "array" && issue.path.length === 1) return tooLargeText();
  return t`It is damaged at “${{ path: issue?.path.join(".") ?? "" }}”. Nothing was changed.`;
}

export function readTransferLink(text: string): Received {
  const data = unpackFromLink(text);
  return data === undefined
    ? t`This link was cut short on its way. Send it again, or send the file.`
    : check(data);
}

export async function readTransferFile(file: Blob): Promise<Received> {
  if (file.size > TRANSFER_LIMITS.bytes) return tooLargeText();
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    // Windows tools may have saved it again as UTF-16.
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
    return check(JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes)));
  } catch {
    return t`This file is cut short, damaged, or not one that was saved under “Your matches”.`;
  }
}
