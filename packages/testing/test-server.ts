import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Api, type ClientOptions, TableClient } from "@matchtable/client";
import type { CreateBody, JoinBody, Reply } from "@matchtable/protocol";
import { readSettings, type ServerOptions, startServer } from "@matchtable/server";

export interface TestServerOptions extends Omit<ServerOptions, "newSeed"> {
  /** Multiplies the bots' pauses. */
  pace?: number;
  seed?: () => string;
  env?: Record<string, string>;
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/** A real server on loopback with a throwaway store. One at a time in a process. */
export async function startTestServer({ pace = 0, seed, env, ...options }: TestServerOptions = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), "matchtable-"));
  const base = { HOST: "127.0.0.1", DATA_DIR: dataDir, LOG_LEVEL: "silent", BOT_PACE: String(pace) };
  // Tests play far faster than people do.
  const settings = { ...base, MAX_INTENTS_PER_SECOND: "100000", ...env };
  const start = (PORT: string) =>
    startServer(readSettings({ PORT, ...settings }), { ...options, newSeed: seed });
  let running = await start("0");
  const { url } = running;
  const api = new Api(url);
  const clients: TableClient[] = [];
  const keep = (client: TableClient) => {
    clients.push(client);
    return client;
  };
  return {
    /** Ends in a slash. */
    url,
    api,
    dataDir,
    tables: () => running.tables(),
    create: async (body: Partial<CreateBody> = {}, clientOptions?: ClientOptions) =>
      keep(
        await TableClient.connect(
          api,
          await api.create({ game: "match-collect", name: "Host", ...body }),
          clientOptions,
        ),
      ),
    join: async (code: string, body: JoinBody, clientOptions?: ClientOptions) =>
      keep(await TableClient.connect(api, await api.join(code, body), clientOptions)),
    /** Stops the server, runs `meanwhile`, and starts it again on the same port and store. */
    async restart(meanwhile?: () => unknown) {
      await running.close();
      await meanwhile?.();
      running = await start(new URL(url).port);
      // fetch may not have noticed yet that its kept-alive connections are dead.
      for (let tries = 0; tries < 50 && !(await api.info().catch(() => false)); tries++);
    },
    async close() {
      for (const client of clients) client.close();
      await running.close();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

/** The seq of an accepted intent. Throws for a refused one. */
export async function accepted(reply: Promise<Reply>): Promise<number> {
  const answer = await reply;
  if (!answer.ok) throw new Error(`Refused with ${answer.error.code}: ${answer.error.message}`);
  return answer.seq;
}

/** The code of a refused intent or request, or "accepted". */
export async function codeOf(attempt: Promise<unknown>): Promise<string> {
  return attempt.then(
    (answer) => (answer as { error?: { code: string } } | undefined)?.error?.code ?? "accepted",
    (error) => error.code,
  );
}
