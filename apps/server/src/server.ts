import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { type Logger, pino } from "pino";
import type { Cluster } from "./cluster/cluster.ts";
import { keepHeapSmall } from "./heap.ts";
import { homeNetworkUrl, listensEverywhere, urlOf } from "./http/addresses.ts";
import { createApp } from "./http/app.ts";
import { Metrics } from "./metrics.ts";
import { Directory } from "./room/directory.ts";
import { silenceColyseus, startMatchMaker } from "./room/matchmaker.ts";
import { Sockets } from "./room/sockets.ts";
import { newSeed } from "./secrets.ts";
import type { Services } from "./services.ts";
import { type Settings, StartError } from "./settings.ts";
import { SWEEP_MS, sweep } from "./store/expiry.ts";
import { openStore } from "./store/open-store.ts";
import type { Store } from "./store/store.ts";

export interface ServerOptions {
  /** The built web app. Without it only the API and the rooms are served. */
  readonly webDir?: string;
  readonly log?: Logger;
  /** In place of the one that the settings name. The server closes it. */
  readonly store?: Store;
  /** For repeatable deals in tests and benchmarks. */
  readonly newSeed?: () => string;
}

export interface RunningServer {
  /** The address on this machine. */
  readonly url: string;
  /** The address to give to friends, where it differs. */
  readonly inviteUrl?: string;
  readonly log: Logger;
  /** The codes of the tables that have a room. */
  tables(): string[];
  /** Finishes its writes and sends clients off to rejoin. */
  close(): Promise<void>;
}

/** One at a time in a process, because Colyseus's matchmaker is global. Throws `StartError`. */
export async function startServer(settings: Settings, options: ServerOptions = {}): Promise<RunningServer> {
  if (settings.REDIS_URL && !settings.PUBLIC_ADDRESS) {
    throw new StartError(
      "PUBLIC_ADDRESS: With REDIS_URL, set the host:port[/path] at which players reach this process.",
    );
  }
  const log = options.log ?? pino({ level: settings.LOG_LEVEL });
  const undo: (() => unknown)[] = [keepHeapSmall()];
  const close = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    const store = options.store ?? (await openStore(settings));
    undo.push(() => store.close());
    const metrics = settings.ADMIN_TOKEN ? new Metrics() : undefined;
    undo.push(() => metrics?.close());
    const services: Services = { settings, store, log, metrics, newSeed: options.newSeed ?? newSeed };
    silenceColyseus(services);
    const cluster = await connectCluster(services);
    undo.push(() => cluster?.close());
    undo.push(await startMatchMaker(services, cluster));

    const directory = new Directory(services, cluster);
    const http = createServer({ requestTimeout: 120_000 }, createApp(services, directory, options.webDir));
    const sockets = new Sockets(http, settings);
    undo.push(async () => {
      http.close();
      await directory.close();
      sockets.shutdown();
      http.closeAllConnections();
    });
    const port = await listen(http, settings);
    http.on("error", (err) => log.error({ err }, "could not accept a connection"));
    await cluster?.join(directory);

    const sweeper = setInterval(() => void sweep(services, directory.codes), SWEEP_MS);
    undo.push(() => clearInterval(sweeper));
    void sweep(services, []);

    return {
      url: urlOf(listensEverywhere(settings) ? "localhost" : (settings.HOST as string), port),
      inviteUrl: settings.PUBLIC_URL ?? homeNetworkUrl(settings, port),
      log,
      tables: () => directory.codes,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** A lone server never loads the Redis libraries. */
async function connectCluster({ settings: { REDIS_URL }, log }: Services): Promise<Cluster | undefined> {
  return REDIS_URL ? (await import("./cluster/cluster.ts")).Cluster.connect(REDIS_URL, log) : undefined;
}

async function listen(http: Server, { PORT, HOST }: Settings): Promise<number> {
  try {
    await once(http.listen({ port: PORT, host: HOST, backlog: 4096 }), "listening");
    return (http.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") throw new StartError(`PORT: Port ${PORT} is already in use. Choose another.`);
    if (code === "EACCES") throw new StartError(`PORT: This user may not listen on port ${PORT}.`);
    throw new StartError(`HOST: Cannot listen on ${HOST ?? "all interfaces"} (${code}).`);
  }
}
