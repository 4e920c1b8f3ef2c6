import { explain } from "@matchtable/protocol";
import { type Refusal, refuse } from "@matchtable/rules";
import type { ZodType } from "zod";

/** Parses what a socket sent. MessagePack carries more than JSON, and zod throws on some of it, such as binary for a list. */
export function read<Value>(schema: ZodType<Value>, sent: unknown, code = "bad-intent"): Value | Refusal {
  try {
    const parsed = schema.safeParse(sent);
    return parsed.success ? parsed.data : refuse(code, `That is not well formed. ${explain(parsed.error)}`);
  } catch {
    return refuse(code, "That is not well formed. Send only values that JSON has.");
  }
}
