import { createReadStream } from "node:fs";
import { bitsSchema, isRefusal } from "@matchtable/rules";
import {
  RECORD_LIMITS,
  RECORD_TOO_LARGE,
  readRecord,
  verifyRecord,
  type Witnessed,
} from "@matchtable/rules/replay";
import { type Command, InvalidArgumentError } from "commander";
import { startOf } from "../stream-start.ts";

function hex(text: string): string {
  if (bitsSchema.safeParse(text.toLowerCase()).success) return text.toLowerCase();
  throw new InvalidArgumentError("Expected 64 hex digits.");
}

interface Finding {
  /** Why the file is not verified, if it is not. */
  readonly reason?: string;
  readonly practice?: true;
}

async function check(file: string, witnessed: Witnessed): Promise<Finding> {
  let bytes: Buffer;
  try {
    bytes = await startOf(file === "-" ? process.stdin : createReadStream(file), RECORD_LIMITS.bytes);
  } catch (error) {
    return { reason: `Cannot read ${file} (${(error as NodeJS.ErrnoException).code}).` };
  }
  if (bytes.length > RECORD_LIMITS.bytes) return { reason: RECORD_TOO_LARGE.error.message };
  // Windows PowerShell's `>` saves UTF-16.
  const record = readRecord(bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8"));
  if (isRefusal(record)) return { reason: record.error.message };
  return { reason: verifyRecord(record, witnessed)?.error.message, practice: record.practice && true };
}

export function define(command: Command): void {
  command
    .description("check an exported match: its seed, its shuffle, every move and the result")
    .argument("<file>", "a match saved from a replay, or from /api/tables/CODE/replay; - for standard input")
    .option("--commitment <hex>", "the commitment that you were shown in the lobby", hex)
    .option("--bits <hex>", "the bits that you added to the shuffle", hex)
    .option("--json", "print one JSON document")
    .action(async (file: string, { json, ...witnessed }: Witnessed & { json?: boolean }) => {
      const { reason, practice } = await check(file, witnessed);
      const caveat = practice ? " It was practice, on cards that were known." : "";
      const verdict = reason
        ? `NOT verified. ${reason}`
        : `Verified: the seed, the deal, every move and the result agree.${caveat}`;
      process.stdout.write(`${json ? JSON.stringify({ ok: !reason, reason, practice }) : verdict}\n`);
      process.exitCode = reason ? 1 : 0;
    });
}
