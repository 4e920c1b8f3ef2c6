import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { createServer } from "node:tls";
import { freePort, lacks, PASSWORD, selfSign, sql } from "@matchtable/testing/daemons";
import { tempFolder } from "@matchtable/testing/suite";
import { describe, expect, onTestFinished, test } from "vitest";
import { readSettings, StartError, startServer } from "../../src/index.ts";
import { PostgresStore } from "../../src/store/postgres/postgres-store.ts";
import { startNode, useBackends } from "./nodes.ts";
import { proxyTo } from "./tcp-proxy.ts";

describe.skipIf(lacks("postgres", "redis-server", "openssl"))("starting", () => {
  const backends = useBackends({ tls: true });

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

  test.for([
    ["", true],
    ["?sslmode=require", true],
    ["?sslmode=no-verify", true],
    ["?sslmode=verify-ca&sslrootcert=FILE", true],
    ["?sslmode=disable", false],
  ] as const)("connects as psql does to a private certificate, given '%s'", async ([query, ssl]) => {
    const url = await backends.postgres.database();
    const store = await PostgresStore.open(url + query.replace("FILE", backends.postgres.certificate));
    onTestFinished(() => store.close());
    expect(await store.answers()).toBe(true);
    const connections = `SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid)
      WHERE application_name = 'matchtable' AND datname = current_database()`;
    expect(await sql(url, connections)).toEqual([{ ssl }]);
  });

  test("names the remedy for a certificate that it was told to check", async () => {
    const DATABASE_URL = `${backends.env.DATABASE_URL}?sslmode=verify-full`;
    expect(await refusal({ DATABASE_URL })).toMatch(/^DATABASE_URL: .*sslrootcert=FILE.*$/);
  });

  test("names the statement that lets a user who does not own the database in", async () => {
    const owner = await backends.postgres.database();
    await sql(owner, `CREATE USER guest PASSWORD '${PASSWORD}'`);
    const DATABASE_URL = owner.replace("//matchtable", "//guest");
    await sql(owner, /GRANT .+;$/.exec(await refusal({ DATABASE_URL }))[0]);
    await (await PostgresStore.open(DATABASE_URL)).close();
  });

  test("tells rediss:// the name that it wants, and names the remedy for a private certificate", async () => {
    const { key, cert } = selfSign(tempFolder());
    const names = new Set<string>();
    const SNICallback = (name: string, done: (error: null) => void) => names.add(name) && done(null);
    const redis = createServer({ key: readFileSync(key), cert: readFileSync(cert), SNICallback });
    await once(redis.listen(0, "localhost"), "listening");
    onTestFinished(() => void redis.close());
    const REDIS_URL = `rediss://localhost:${(redis.address() as AddressInfo).port}`;
    expect(await refusal({ REDIS_URL })).toMatch(/^REDIS_URL: .*NODE_EXTRA_CA_CERTS\.$/);
    expect([...names]).toEqual(["localhost"]);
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
