import {
  CLOSE_CODES,
  type CloseReason,
  type GameEvent,
  type Reservation,
  refusal as serverRefusal,
} from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import { type Api, ApiError } from "./api.ts";
import type { Connection, Heartbeat } from "./connection.ts";
import { refusal } from "./refusals.ts";

export type Link = "open" | "reconnecting" | "closed";

/** Its code is `closed`, a close reason such as `removed`, or the one with which a rejoin was refused. */
export type Ending = Refusal["error"];

/** Called after any change to the client. `events` is what the latest step did, and empty for other changes. */
export type Listener<Event = GameEvent> = (events: readonly Event[]) => void;

/** The server beats every 15 s, so a healthy socket is never pinged. */
export const HEARTBEAT: Heartbeat = { everyMs: 18_000, patienceMs: 8_000 };
export const RETRY_MS = { first: 100, longest: 2_000 };
const CLOSED_FOR: Readonly<Record<CloseReason, Refusal>> = {
  removed: refusal("removed"),
  "spectators-off": serverRefusal("spectators-off"),
  "too-many-tabs": refusal("too-many-tabs"),
};

/** A socket to a table or a party. It rejoins, for as long as it takes, until it is closed. */
export abstract class SocketClient<Event extends GameEvent = GameEvent> {
  readonly api: Api;
  readonly code: string;
  link: Link = "reconnecting";
  ending: Ending | undefined;

  readonly #listeners = new Set<Listener>();
  #connection: Connection | undefined;
  #wake: () => void = () => {};

  protected constructor(api: Api, code: string) {
    this.api = api;
    this.code = code;
  }

  /** Returns the function that stops the calls. */
  subscribe(listener: Listener<Event>): () => void {
    this.#listeners.add(listener as Listener);
    return () => this.#listeners.delete(listener as Listener);
  }

  /** Resolves when `condition` holds, and rejects if the client closes first. */
  until(condition: () => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (condition()) resolve();
        else if (this.ending) reject(ApiError.from(0, this.ending));
        else return;
        stop();
      };
      const stop = this.subscribe(check);
      check();
    });
  }

  /** Checks the socket, or retries, at once. Call it when a page becomes visible or the network returns. */
  wake(): void {
    this.#wake();
    this.#connection?.probe();
  }

  /** Resolves when the server answers, or the socket ends. */
  async ping(): Promise<void> {
    await this.#connection?.ping();
  }

  /** Drops the socket as a failing network would. The client rejoins by itself. */
  drop(): void {
    this.#connection?.close();
  }

  /** Disconnects and keeps the place. To give it up, first send `{type: "leave"}`. */
  close(): void {
    this.#finish(refusal("closed").error);
  }

  /** Resolves once the first socket is open. */
  protected async start(reservation: Reservation): Promise<void> {
    const giveUp = setTimeout(
      () => this.#finish(refusal("unreachable.socket", { url: this.api.url }).error),
      30_000,
    );
    void this.#stayConnected(reservation);
    try {
      await this.until(() => this.link === "open");
    } finally {
      clearTimeout(giveUp);
    }
  }

  /** Its listener sets `link` to `open`. */
  protected abstract open(reservation: Reservation): Connection;
  protected abstract reserve(): Promise<Reservation>;
  protected onEnd(_ending: Ending): void {}

  async #stayConnected(first: Reservation): Promise<void> {
    let reservation: Reservation | undefined = first;
    let delay = RETRY_MS.first;
    while (!this.ending) {
      if (reservation) {
        this.#connection = this.open(reservation);
        const code = await this.#connection.ended;
        const reason = (Object.keys(CLOSE_CODES) as CloseReason[]).find((name) => CLOSE_CODES[name] === code);
        if (reason) this.#finish(CLOSED_FOR[reason].error);
        if (this.ending) return;
        if (this.link === "open") delay = RETRY_MS.first;
        this.link = "reconnecting";
        this.notify();
      }
      // The jitter keeps a restarted server from meeting all its clients in one instant.
      await this.#sleep(delay * (0.5 + Math.random() / 2));
      delay = Math.min(delay * 2, RETRY_MS.longest);
      if (!this.ending) reservation = await this.#tryToReserve();
    }
  }

  async #tryToReserve(): Promise<Reservation | undefined> {
    try {
      return await this.reserve();
    } catch (error) {
      if (error instanceof ApiError && !error.passing) {
        const { code, message, params } = error;
        this.#finish({ code, message, ...(params && { params }) });
      }
      return undefined;
    }
  }

  #sleep(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.#wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  #finish(ending: Ending): void {
    if (this.ending) return;
    this.ending = ending;
    this.link = "closed";
    this.onEnd(ending);
    this.#connection?.close();
    this.#wake();
    this.notify();
  }

  protected notify(events: readonly GameEvent[] = []): void {
    for (const listener of [...this.#listeners]) {
      try {
        listener(events);
      } catch (error) {
        // Reported apart, so that one listener's bug cannot end the rejoining.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
