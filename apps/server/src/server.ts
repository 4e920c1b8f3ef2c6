import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { type Logger, pino } from "pino";
import { Processes } from "./admin/processes.ts";
import { refreshListings } from "./admin/table-list.ts";
import { inBackground } from "./background.ts";
import { prepareColyseus, startMatchMaker } from "./colyseus/matchmaker.ts";
import { Transport } from "./colyseus/transport.ts";
import { startDueWork } from "./due-work.ts";
import { createApp } from "./http/app.ts";
import { homeNetworkUrl, listensEverywhere, urlOf } from "./http/urls.ts";
import { Metrics } from "./metrics.ts";
import { OperatorState } from "./operator-state.ts";
import { localPlacement, type Placement } from "./placement/placement.ts";
import { RoomCache } from "./placement/room-cache.ts";
import { delivering } from "./push/delivery.ts";
import { answerUnloaded, loadRoom } from "./room/load-room.ts";
import { waking } from "./room/waking.ts";
import { watchForFreezes } from "./running-time.ts";
import { newSeed } from "./secrets.ts";
import type { Services } from "./services.ts";
import { type Settings, StartError } from "./settings.ts";
import { openStore } from "./store/open-store.ts";
import { folderProblem } from "./store/sqlite/data-folder.ts";
import type { Store } from "./store/store.ts";
import { startUpkeep } from "./upkeep/upkeep.ts";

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
  /** Finishes its writes and disconnects its clients, which rejoin. */
  close(): Promise<void>;
}

/** One at a time in a process, because Colyseus's matchmaker is global. Throws `StartError`. */
export async function startServer(settings: Settings, options: ServerOptions = {}): Promise<RunningServer> {
  if (settings.REDIS_URL && !settings.PUBLIC_ADDRESS) {
    throw new StartError(
      "PUBLIC_ADDRESS: With REDIS_URL, set the host:port[/path] at which players reach this process.",
    );
  }
  const noBackups = settings.BACKUP_DIR && folderProblem(settings.BACKUP_DIR);
  if (noBackups) throw new StartError(`BACKUP_DIR: ${noBackups}`);
  const log = options.log ?? pino({ level: settings.LOG_LEVEL });
  const undo: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    const store = options.store ?? (await openStore(settings, log));
    undo.push(() => store.close());
    const metrics = settings.ADMIN_TOKEN ? new Metrics() : undefined;
    undo.push(() => metrics?.close());
    const services: Services = {
      settings,
      store,
      log,
      metrics,
      operator: new OperatorState(),
      startedAt: Date.now(),
      newSeed: options.newSeed ?? newSeed,
    };
    prepareColyseus(services);
    const placement = await openPlacement(services);
    undo.push(() => placement.close());
    undo.push(await startMatchMaker(services, placement.backend));

    const rooms: RoomCache = new RoomCache(
      services,
      placement,
      (code, onGone) => loadRoom(code, onGone, rooms, services),
      (request) => answerUnloaded(request, services),
    );
    const processes = metrics && new Processes(services, metrics, rooms, placement);
    undo.push(() => processes?.close());
    const app = createApp(services, rooms, processes, options.webDir);
    const http = createServer({ requestTimeout: 120_000 }, (request, response) =>
      inBackground(() => app(request, response)),
    );
    const transport = new Transport(http, settings);
    undo.push(async () => {
      http.close();
      await rooms.close();
      transport.shutdown();
      http.closeAllConnections();
    });
    undo.push(
      watchForFreezes(() => {
        log.warn("the process was frozen, and no table is charged that time");
        // The clients' clocks ran on, and are set when they join.
        transport.dropSockets();
      }),
    );
    const port = await listen(http, settings);
    http.on("error", (err) => log.error({ err }, "could not accept a connection"));
    await placement.start(rooms);
    undo.push(startUpkeep(services, () => rooms.codes, processes && refreshListings));
    undo.push(startDueWork(waking(services, rooms), log), startDueWork(delivering(services), log));

    return {
      url: urlOf(listensEverywhere(settings) ? "localhost" : (settings.HOST as string), port),
      inviteUrl: settings.PUBLIC_URL ?? homeNetworkUrl(settings, port),
      log,
      tables: () => rooms.codes,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** A lone server never loads the Redis libraries. */
async function openPlacement(services: Services): Promise<Placement> {
  const { REDIS_URL } = services.settings;
  if (!REDIS_URL) return localPlacement;
  const { RedisPlacement } = await import("./placement/redis/redis-placement.ts");
  return RedisPlacement.connect(REDIS_URL, services);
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
