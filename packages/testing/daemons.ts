/** Real Redis, PostgreSQL and Caddy servers, each on loopback with a throwaway folder. */
import { type ChildProcess, execFile, execFileSync, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { Client } from "pg";
import { newFolder, removeFolder } from "./suite.ts";

/** Every server here asks for it, so that the tests can look for it in what is logged. */
export const PASSWORD = "open-sesame";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";
const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
const PATH = [...versions.map((version) => join(DEBIAN_POSTGRES, version, "bin")), process.env.PATH].join(
  delimiter,
);

/** For `skipIf`. With CI set, a missing program is a failure. */
export function lacks(...programs: string[]) {
  const missing = programs.filter(
    (name) => !PATH.split(delimiter).some((folder) => existsSync(join(folder, name))),
  );
  if (missing.length === 0) return false;
  const reason = `These tests need ${missing.join(" and ")}.`;
  if (process.env.CI) throw new Error(reason);
  console.warn(`${reason} Skipping them.`);
  return true;
}

const portsGiven = new Set<number>();
/** Each test worker has a thousand of its own, since a port looks free to the others until its server has started. */
const FIRST_PORT = 10_000 + (Number(process.env.VITEST_POOL_ID ?? 0) % 22) * 1000;

/** Below the range from which the system hands out ports, so that it stays free while its server restarts. */
export async function freePort(): Promise<number> {
  const port = FIRST_PORT + Math.floor(Math.random() * 1000);
  if (portsGiven.has(port)) return freePort();
  portsGiven.add(port);
  const probe = createServer();
  try {
    await once(probe.listen(port, "127.0.0.1"), "listening");
  } catch {
    return freePort();
  }
  const address = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return address.port;
}

/** A program that can be stopped and started again. It is up once it has printed `ready`. */
export async function daemon(
  command: string[],
  ready: string,
  folder: string,
  stopWith: NodeJS.Signals,
  options: SpawnOptions = {},
) {
  let child: ChildProcess | undefined;
  let output = "";
  const start = () =>
    new Promise<void>((resolve, reject) => {
      if (child) return resolve();
      const [program, ...args] = command as [string, ...string[]];
      child = spawn(program, args, { ...options, cwd: folder, env: { PATH, HOME: folder, ...options.env } });
      output = "";
      for (const stream of [child.stdout, child.stderr]) {
        stream?.on("data", (text) => {
          output += text;
          if (output.includes(ready)) resolve();
        });
      }
      child.once("close", () => {
        child = undefined;
        reject(new Error(`${program} exited: ${output}`));
      });
    });
  const stop = async () => {
    if (child?.kill(stopWith)) await once(child, "close");
  };
  await start();
  return { start, stop, output: () => output, close: () => stop().then(() => removeFolder(folder)) };
}

export type RedisServer = Awaited<ReturnType<typeof startRedis>>;

/** It saves nothing, so it comes back empty. */
export async function startRedis() {
  const port = await freePort();
  const command = [
    "redis-server",
    "--bind",
    "127.0.0.1",
    "--port",
    `${port}`,
    "--save",
    "",
    "--requirepass",
    PASSWORD,
  ];
  const server = await daemon(command, "Ready to accept connections", newFolder(), "SIGKILL");
  return { ...server, url: `redis://:${PASSWORD}@127.0.0.1:${port}` };
}

export async function sql(url: string, text: string, ...values: unknown[]) {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** A database as plain SQL that `sql` can run, without psql's own commands and settings. */
export function dump(url: string) {
  const flags = ["--rows-per-insert=1000", "--no-owner", "--no-privileges"];
  const text = execFileSync("pg_dump", [...flags, url], { env: { PATH }, encoding: "utf8" });
  return text.replace(/^(--|\\|SET |SELECT pg_catalog).*\n|^\n/gm, "");
}

export type PostgresServer = Awaited<ReturnType<typeof startPostgres>>;

/** Writes `key.pem` and `cert.pem`, a certificate for localhost that no authority has signed. */
export function selfSign(folder: string, user?: { uid: number; gid: number }) {
  const flags = "-x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem";
  const name = "-subj /CN=localhost -addext subjectAltName=DNS:localhost";
  execFileSync("openssl", `req ${flags} ${name}`.split(" "), { ...user, cwd: folder, stdio: "ignore" });
  return { key: join(folder, "key.pem"), cert: join(folder, "cert.pem") };
}

/** Stopping it is a crash, from which it has to recover. */
export async function startPostgres({ tls = false } = {}) {
  const folder = newFolder();
  // PostgreSQL will not run as root.
  const idOf = (flag: string) => Number(execFileSync("id", [flag, "postgres"]));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  writeFileSync(join(folder, "password"), PASSWORD);
  const init = "-D data -U matchtable --pwfile password -A scram-sha-256 -E UTF8 --locale C --no-sync";
  await promisify(execFile)("initdb", init.split(" "), { ...user, cwd: folder, env: { PATH } });
  const port = await freePort();
  const command = ["postgres", "-D", "data", "-h", "127.0.0.1", "-p", `${port}`, "-k", ""];
  const pem = tls ? selfSign(folder, user) : undefined;
  if (pem) command.push("--ssl=on", `--ssl_key_file=${pem.key}`, `--ssl_cert_file=${pem.cert}`);
  const server = await daemon(command, "ready to accept connections", folder, "SIGQUIT", user);
  const urlOf = (database: string) => `postgres://matchtable:${PASSWORD}@127.0.0.1:${port}/${database}`;
  let count = 0;
  return {
    ...server,
    certificate: pem?.cert,
    /** The address of a new, empty database. */
    async database(options = "") {
      const name = `test${count++}`;
      await sql(urlOf("postgres"), `CREATE DATABASE ${name} TEMPLATE template0 ${options}`);
      return urlOf(name);
    },
  };
}

/** The cluster's own Caddyfile, in front of two servers. */
export async function startCaddy(port: number, [first, second]: readonly string[]) {
  const caddyfile = join(import.meta.dirname, "../../deploy/cluster/Caddyfile");
  const env = {
    BIND: "127.0.0.1",
    PORT: `${port}`,
    SERVER1: `127.0.0.1:${first}`,
    SERVER2: `127.0.0.1:${second}`,
  };
  const command = ["caddy", "run", "--adapter", "caddyfile", "--config", caddyfile];
  return daemon(command, "serving initial configuration", newFolder(), "SIGKILL", { env });
}
