import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { Api, TableClient } from "@matchtable/client";
import type { Admission, TableIntentInput } from "@matchtable/protocol";
import { PACK_LIMITS, type Pack } from "@matchtable/rules";
import { sqlitePath } from "@matchtable/server";
import pMap from "p-map";
import type { WebSocket } from "ws";
import { ask, connect, seat } from "./drivers/matchtable.ts";
import { type Recording, record, recordIdling } from "./recording.ts";
import { Replayer } from "./replayer.ts";

const CROWD = 1000;
const LONG_MATCH = 10_000;
/** Colyseus keeps an empty room for a second, or for fifteen after a reservation. */
const ROOM_GONE_MS = 16_000;

export interface Place {
  readonly url: string;
  readonly dataDir: string;
  /** The server's CPU time so far. */
  cpuMs(): Promise<number>;
}

/** Gets a table ready, and gives the act itself, which may have figures of its own to report. */
export type Disturbance = (place: Place) => Promise<() => Promise<Record<string, number>>>;

const times = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

function watch(url: string, code: string, count: number): Promise<WebSocket[]> {
  const api = new Api(url);
  return pMap(times(count), async () => connect(url, await api.join(code, { spectate: true })), {
    concurrency: 250,
  });
}

async function tableAfter(
  url: string,
  recording: Recording,
  moves: number,
): Promise<Admission & { readonly replayer: Replayer; readonly host: WebSocket }> {
  const table = await seat(url, recording, 0);
  const replayer = new Replayer(table, recording);
  for (let left = Math.min(moves, replayer.movesLeft); left > 0; left--) await replayer.move();
  return { ...table.admission, replayer, host: table.sockets[0] as WebSocket };
}

async function msFor(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** About 3 MB. */
function largestPack(): Pack {
  const side = (start: string): string => start.padEnd(PACK_LIMITS.sideLength, " and so on").trim();
  const pairs = times(PACK_LIMITS.maxPairs).map((n) => ({
    name: side(`Name ${n}`),
    meaning: side(`Meaning ${n}`),
  }));
  return { title: "Largest", pairs };
}

async function masteryHost(
  url: string,
): Promise<{ upload(): Promise<unknown>; send(type: string): Promise<void> }> {
  const api = new Api(url);
  const host = await TableClient.connect(api, await api.create({ game: "match-mastery", name: "Host" }));
  const pack = largestPack();
  return {
    upload: () => api.uploadPack(host.code, host.token, pack),
    async send(type) {
      const reply = await host.send({ type } as TableIntentInput);
      if (!reply.ok) throw new Error(reply.error.message);
    },
  };
}

function revival(checkpoints: boolean): Disturbance {
  return async ({ url, dataDir }) => {
    const { code, replayer } = await tableAfter(url, recordIdling(LONG_MATCH), LONG_MATCH);
    replayer.close();
    await sleep(ROOM_GONE_MS);
    using database = new DatabaseSync(sqlitePath(dataDir), { timeout: 5000 });
    if (!checkpoints) database.exec("DELETE FROM checkpoints");
    return async () => ({ revivalMs: await msFor(() => new Api(url).table(code)) });
  };
}

/** The most that one table can ask of a server within the stated limits. */
export const DISTURBANCES: Readonly<Record<string, Disturbance>> = {
  Nothing: async () => () => sleep(2000, {}),

  "1,000 result screens fetch the replay": async ({ url }) => {
    const { code } = await tableAfter(url, record(0), Number.POSITIVE_INFINITY);
    const api = new Api(url);
    const id = (await TableClient.connect(api, await api.join(code, { spectate: true }))).state
      .replay as string;
    return async () => ({
      allServedMs: await msFor(() => Promise.all(times(CROWD).map(() => api.replay(id)))),
    });
  },

  "600 of 1,000 spectators clap": async ({ url }) => {
    const { code, replayer } = await tableAfter(url, record(0), 10);
    const crowd = await watch(url, code, CROWD);
    await sleep(1500);
    return async () => {
      const claps = crowd.slice(0, 600).map((socket) => ask(socket, { type: "react", reaction: "clap" }));
      const ownMoveMs = await msFor(() => replayer.move());
      await Promise.all(claps);
      return { ownMoveMs };
    };
  },

  "Spectators join in four groups of 250": async ({ url, cpuMs }) => {
    // The first group would otherwise also pay for compiling the code.
    await watch(url, (await tableAfter(url, record(1), 100)).code, CROWD);
    const { code } = await tableAfter(url, record(0), 100);
    return async () => {
      const costs: Record<string, number> = {};
      for (const group of times(4)) {
        const before = await cpuMs();
        await watch(url, code, CROWD / 4);
        costs[`group${group + 1}CpuMs`] = (await cpuMs()) - before;
      }
      return costs;
    };
  },

  "40 spectators step back in 10,000 moves": async ({ url }) => {
    const { code } = await tableAfter(url, recordIdling(LONG_MATCH), LONG_MATCH);
    const api = new Api(url);
    const crowd = await Promise.all(times(40).map(() => api.join(code, { spectate: true })));
    const stepBack = ({ token }: Admission, place: number): Promise<unknown> =>
      api.rewind(code, token, LONG_MATCH - 50 - place * 237);
    return async () => ({ allServedMs: await msFor(() => Promise.all(crowd.map(stepBack))) });
  },

  "A match of 10,000 moves is revived": revival(true),
  "The same after an upgrade": revival(false),

  "100 rematches with a 3 MB pack": async ({ url, dataDir }) => {
    const host = await masteryHost(url);
    await host.upload();
    await host.send("addBot");
    return async () => {
      for (const _ of times(100)) for (const type of ["start", "endMatch", "rematch"]) await host.send(type);
      using database = new DatabaseSync(sqlitePath(dataDir), { readOnly: true });
      const size = database.prepare(
        "SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size",
      );
      return { storeMb: Number(size.get()?.bytes) / 1e6 };
    };
  },

  "That pack is uploaded 11 times": async ({ url }) => {
    const host = await masteryHost(url);
    return async () => {
      for (const _ of times(11)) await host.upload();
      for (const type of ["addBot", "start"]) await host.send(type);
      return {};
    };
  },
};
