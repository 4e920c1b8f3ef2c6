import { setTimeout as sleep } from "node:timers/promises";
import type { PartyClient, TableClient } from "@matchtable/client";
import type { Meter } from "./meter.ts";

const PING_MS = 100;

/** Pings one socket after another, so that a stall is timed even while no move is under way. */
export class Pinger {
  /** When the ping that is now awaiting the server was sent. */
  pendingSince: number | undefined;
  stopped = false;

  readonly #meter: Meter;
  readonly #clients: () => readonly (TableClient | PartyClient)[];

  constructor(meter: Meter, clients: () => readonly (TableClient | PartyClient)[]) {
    this.#meter = meter;
    this.#clients = clients;
  }

  async run(): Promise<void> {
    for (await sleep(PING_MS); !this.stopped; await sleep(PING_MS)) {
      const open = this.#clients().filter(({ link }) => link === "open");
      const client = open[Math.floor(Math.random() * open.length)];
      if (!client) continue;
      const sentAt = performance.now();
      this.pendingSince = sentAt;
      await client.ping();
      this.pendingSince = undefined;
      // The pings that a stall held back count too, each as late as it would have been.
      for (let ms = this.#meter.answered(sentAt); ms >= 0; ms -= PING_MS) this.#meter.tally.pings.push(ms);
    }
  }
}
