import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { sqlitePath } from "@matchtable/server";
import { onTestFinished, vi } from "vitest";
import { startTestServer, type TestServerOptions } from "./test-server.ts";

/** A server for the current test alone. */
export async function serve(options?: TestServerOptions) {
  const server = await startTestServer(options);
  onTestFinished(() => server.close());
  return server;
}

export const newFolder = () => mkdtempSync(join(tmpdir(), "matchtable-"));
export const removeFolder = (folder: string) => rmSync(folder, { recursive: true, force: true });

/** A folder for the current test alone. */
export function tempFolder() {
  const folder = newFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

/** Every byte of a folder's files, each as one character. */
export const bytesIn = (folder: string) =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), "latin1"))
    .join("");

export function eventually<Value>(condition: () => Value | Promise<Value>) {
  return vi.waitUntil(condition, { interval: 5, timeout: 60_000 });
}

/** Runs one statement on a store's file, beside any server that has it open. */
export function query(dataDir: string, sql: string, ...values: (string | number)[]) {
  const database = new DatabaseSync(sqlitePath(dataDir), { timeout: 5000 });
  try {
    return database.prepare(sql).all(...values);
  } finally {
    database.close();
  }
}

/** With each pack written out in the entries that name it. */
export function storedLog(dataDir: string, code: string) {
  const pairsOf = (hash: string) => query(dataDir, "SELECT data FROM packs WHERE hash = ?", hash)[0]?.data;
  const rows = query(dataDir, "SELECT seq, data FROM entries WHERE code = ? ORDER BY seq", code).map(
    ({ seq, data }) => ({
      seq,
      data: String(data).replace(/"pairs":"(\w+)"/, (_, hash) => `"pairs":${pairsOf(hash)}`),
    }),
  );
  return { code, clock: 0, rows: rows as { seq: number; data: string }[] };
}

export async function post(url: string, body: unknown, headers: Record<string, string> = {}) {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  const answer = await response.json();
  return { status: response.status, code: answer.error?.code, answer };
}
