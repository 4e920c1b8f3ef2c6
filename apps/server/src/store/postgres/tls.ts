import { DatabaseError } from "pg";

/** The modes that pg is given, in turn, for those that `psql` settles by trying. */
const TRIED: Readonly<Record<string, readonly string[]>> = {
  prefer: ["require", "disable"],
  allow: ["disable", "require"],
  "no-verify": ["require"],
};

/** The addresses to try so that `sslmode` means what it does to `psql`. Left to itself, pg reads most as `verify-full`. */
export function addressesToTry(url: string): string[] {
  const address = new URL(url);
  const { searchParams } = address;
  if (searchParams.has("ssl")) return [url];
  const system = searchParams.get("sslrootcert") === "system";
  if (system) searchParams.delete("sslrootcert");
  const mode = searchParams.get("sslmode") ?? process.env.PGSSLMODE ?? (system ? "verify-full" : "prefer");
  searchParams.set("uselibpqcompat", "true");
  return (TRIED[mode] ?? [mode]).map((tried) => {
    searchParams.set("sslmode", system && tried !== "disable" ? "verify-full" : tried);
    return address.href;
  });
}

export function lacksTls(error: unknown): boolean {
  return /does not support SSL/.test((error as Error).message);
}

/** Whether the same connection might be accepted with TLS turned the other way. */
export function mayBeTls(error: unknown): boolean {
  return lacksTls(error) || (error instanceof DatabaseError && error.code === "28000");
}
