import { refusal, type ServerAnnouncement } from "@matchtable/protocol";
import type { Health } from "@matchtable/protocol/admin";
import { isRefusal, type Refusal } from "@matchtable/rules";
import manifest from "../../../../package.json" with { type: "json" };
import { forEachInSlices } from "../background.ts";
import { processId } from "../colyseus/matchmaker.ts";
import type { Metrics } from "../metrics.ts";
import type { Placement } from "../placement/placement.ts";
import type { RoomCache } from "../placement/room-cache.ts";
import type { Services } from "../services.ts";
import { ActivityLog, type Headcount, type Sample } from "./activity.ts";

type Announcement = NonNullable<Health["announcement"]>;

export interface ProcessReport {
  readonly process: Health["processes"][number];
  readonly announcement?: Announcement;
  readonly samples: readonly Sample[];
}

/** What the operator asks of every process, with its details and its answer. Both are plain JSON. */
interface Requests {
  report: [object, ProcessReport];
  /** By code, the ids of the people who are connected. */
  connected: [{ readonly codes: readonly string[] }, Record<string, readonly string[]>];
  announce: [{ readonly announcement?: Announcement }, object];
  allowNewTables: [{ readonly allowed: boolean }, object];
  clearCaches: [object, object];
}

type Answering = { [Name in keyof Requests]: (details: Requests[Name][0]) => Promise<Requests[Name][1]> };

/** All the server's processes, as one of them reaches them. */
export class Processes {
  readonly #services: Services;
  readonly #rooms: RoomCache;
  readonly #placement: Placement;
  readonly #activity: ActivityLog;
  readonly #startedAt = Date.now();
  #announcement: Announcement | undefined;
  #takeDown: NodeJS.Timeout | undefined;

  readonly #answers: Answering = {
    report: async () => ({
      process: {
        id: processId(),
        version: manifest.version,
        startedAt: this.#startedAt,
        newTables: this.#services.operator.newTables,
      },
      announcement: this.#announcement,
      samples: await this.#activity.read(),
    }),
    connected: async ({ codes }) =>
      Object.fromEntries(
        [...(await this.#rooms.open(codes))].map(([code, room]) => [code, room.connected()]),
      ),
    announce: ({ announcement }) => this.#announce(announcement),
    allowNewTables: async ({ allowed }) => {
      this.#services.operator.newTables = allowed;
      return {};
    },
    clearCaches: async () => {
      this.#services.operator.clearCaches();
      return {};
    },
  };

  constructor(services: Services, metrics: Metrics, rooms: RoomCache, placement: Placement) {
    this.#services = services;
    this.#rooms = rooms;
    this.#placement = placement;
    this.#activity = new ActivityLog(metrics, () => this.#headcount());
    placement.answerOthers(async (name, details) =>
      Object.hasOwn(this.#answers, name)
        ? this.#answers[name as keyof Requests](details as never)
        : refusal("not-found"),
    );
  }

  /** This process's answer comes first. `unreached` is there if any other gave none. */
  async ask<Name extends keyof Requests>(
    name: Name,
    details: Requests[Name][0],
  ): Promise<{ answers: Requests[Name][1][]; unreached?: Refusal }> {
    const [own, others] = await Promise.all([
      this.#answers[name](details),
      this.#placement.askOthers(name, details),
    ]);
    return {
      answers: [own, ...(others.filter((answer) => !isRefusal(answer)) as Requests[Name][1][])],
      unreached: others.some(isRefusal) ? refusal("cluster-unavailable.admin") : undefined,
    };
  }

  close(): void {
    this.#activity.stop();
    clearTimeout(this.#takeDown);
  }

  async #announce(announcement: Announcement | undefined): Promise<object> {
    const shown: ServerAnnouncement | undefined = announcement && {
      id: announcement.id,
      text: announcement.text,
    };
    this.#announcement = announcement;
    this.#services.operator.announcement = shown;
    clearTimeout(this.#takeDown);
    if (announcement)
      this.#takeDown = setTimeout(() => void this.#announce(undefined), announcement.until - Date.now());
    await forEachInSlices((await this.#rooms.open()).values(), (room) => room.republish());
    return {};
  }

  async #headcount(): Promise<Headcount> {
    const count = { people: 0, tables: 0 };
    await forEachInSlices((await this.#rooms.open()).values(), (room) => {
      count.people += room.headcount();
      if (room.connected().length > 0) count.tables++;
    });
    return count;
  }
}
