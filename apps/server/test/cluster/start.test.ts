import { freePort, lacks, PASSWORD } from "@matchtable/testing/daemons";
import { describe, expect, test } from "vitest";
import { readSettings, StartError, startServer } from "../../src/index.ts";
import { startNode, useBackends } from "./nodes.ts";
import { proxyTo } from "./tcp-proxy.ts";

describe.skipIf(lacks("postgres", "redis-server"))("starting", () => {
  const backends = useBackends();

  async function refusal(env: Record<string, string>) {
    const base = { HOST: "127.0.0.1", PORT: "0", LOG_LEVEL: "silent", PUBLIC_ADDRESS: "127.0.0.1:1" };
    const start = async () => (await startServer(readSettings({ ...base, ...backends.env, ...env }))).close();
    const error = await start().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(StartError);
    return error.message;
  }

  test("names the setting that a cluster lacks", async () => {
    expect(await refusal({ DATABASE_URL: "" })).toMatch(/^REDIS_URL: .*DATABASE_URL.*$/);
    expect(await refusal({ PUBLIC_ADDRESS: "" })).toMatch(/^PUBLIC_ADDRESS: .*REDIS_URL.*$/);
  });

  test.for([
    ["DATABASE_URL", "PostgreSQL"],
    ["REDIS_URL", "Redis"],
  ] as const)("says in one line, with no credentials, why %s is no use", async ([name, server]) => {
    const url = backends.env[name];
    const closed = Object.assign(new URL(url), { port: await freePort() }).href;
    const start = `${name}: Cannot use ${server}:`;
    expect(await refusal({ [name]: closed })).toBe(`${start} the connection failed (ECONNREFUSED).`);
    expect(await refusal({ [name]: url.replace(PASSWORD, "wrong") })).toBe(
      `${start} it refused the user name or password.`,
    );
  });

  test("prints that line and nothing else", async () => {
    const REDIS_URL = `redis://127.0.0.1:${await freePort()}`;
    await expect(startNode({ ...backends.env, REDIS_URL })).rejects.toThrow(
      /^The server exited with 1: .*REDIS_URL: Cannot use Redis: .*\n$/,
    );
  });

  test("says when the database does not exist", async () => {
    expect(await refusal({ DATABASE_URL: `${backends.env.DATABASE_URL}x` })).toMatch(/no such database\.$/);
  });

  test("gives up on a server that accepts the connection and says nothing", async () => {
    const attempts = (["DATABASE_URL", "REDIS_URL"] as const).map(async (name) => {
      const proxy = await proxyTo(backends.env[name]);
      proxy.hang();
      expect(await refusal({ [name]: proxy.url })).toMatch(new RegExp(`^${name}: .*(timeout|timed out).*$`));
    });
    await Promise.all(attempts);
  });
});
