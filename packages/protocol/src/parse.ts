import type { Refusal } from "@matchtable/rules";
import type { ZodError, ZodType } from "zod";
import { refusal } from "./refusals.ts";

/** The first thing that zod found wrong, as a short sentence. */
function explain(error: ZodError, within: readonly PropertyKey[]): string {
  const issue = error.issues[0];
  const path = [...within, ...(issue?.path ?? [])];
  const where = path.length > 0 ? `${path.map(String).join(".")}: ` : "";
  return `${where}${issue?.message ?? "Invalid input"}`.slice(0, 200);
}

/** Parses what a client sent. MessagePack carries more than JSON, and zod throws on some of it, such as binary for a list. */
export function parse<Value>(
  schema: ZodType<Value>,
  sent: unknown,
  code: "bad-intent" | "bad-options" | "bad-request",
  within: readonly PropertyKey[] = [],
): Value | Refusal {
  try {
    const parsed = schema.safeParse(sent);
    return parsed.success ? parsed.data : refusal(code, { detail: explain(parsed.error, within) });
  } catch {
    return refusal(code, { detail: "Send only values that JSON has." });
  }
}
