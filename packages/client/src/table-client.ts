import {
  type Admission,
  CHAT_LENGTH,
  type ChatLine,
  CLOSE_CODES,
  type CloseReason,
  type GameEvent,
  HISTORY_LENGTH,
  type Reply,
  type Reservation,
  seatOf,
  refusal as serverRefusal,
  type TableIntentInput,
  type TableSnapshot,
  viewOf,
} from "@matchtable/protocol";
import type { GameTypes, Refusal, Seat, View } from "@matchtable/rules";
import { type Api, ApiError } from "./api.ts";
import { Connection, type Heartbeat } from "./connection.ts";
import { Outbox } from "./outbox.ts";
import { randomHex } from "./random-hex.ts";
import { refusal } from "./refusals.ts";

export interface ClientOptions {
  readonly heartbeat?: Heartbeat;
  /** Leaves `history` empty, which is much of a client's memory. */
  readonly forgetful?: boolean;
  /** The bits to add to the shuffle behind `commitment`. Give this to remember them; the default draws fresh ones. */
  readonly bitsFor?: (commitment: string) => string;
  /** Called when the table has stored those bits, as its entry `seq`. */
  readonly onContributed?: (bits: string, seq: number) => void;
}

export type Link = "open" | "reconnecting" | "closed";

/** Its code is `closed`, a close reason such as `removed`, or the one with which a rejoin was refused. */
export type Ending = Refusal["error"];

/** Called after any change to the client. `events` is what the latest step did, and empty for other changes. */
export type Listener = (events: readonly GameEvent[]) => void;

/** The server beats every 15 s, so a healthy socket is never pinged. */
const HEARTBEAT: Heartbeat = { everyMs: 18_000, patienceMs: 8_000 };
const RETRY_MS = { first: 100, longest: 2_000 };
const CLOSED_FOR: Readonly<Record<CloseReason, Refusal>> = {
  removed: refusal("removed"),
  "spectators-off": serverRefusal("spectators-off"),
  "too-many-tabs": refusal("too-many-tabs"),
};

/** One person's place at one table. It rejoins by token, for as long as it takes, until it is closed. */
export class TableClient {
  readonly api: Api;
  readonly code: string;
  readonly token: string;
  member = "";
  link: Link = "reconnecting";
  ending: Ending | undefined;
  chat: readonly ChatLine[] = [];

  readonly #options: ClientOptions;
  readonly #listeners = new Set<Listener>();
  readonly #outbox = new Outbox();
  #connection: Connection | undefined;
  #welcomed: Connection | undefined;
  #snapshot: TableSnapshot | undefined;
  #heard: GameEvent[] = [];
  #history: readonly GameEvent[] | undefined;
  #commitment = "";
  #contributing = false;
  #clockOffset = 0;
  #pausedAt: number | undefined;
  #wake: () => void = () => {};

  /** Takes what `api.create` or `api.join` returned, and resolves once the state has arrived. */
  static async connect(api: Api, admission: Admission, options: ClientOptions = {}): Promise<TableClient> {
    const client = new TableClient(api, admission, options);
    const giveUp = setTimeout(
      () => client.#finish(refusal("unreachable.socket", { url: api.url }).error),
      30_000,
    );
    void client.#stayConnected(admission.reservation);
    try {
      await client.until(() => client.link === "open");
    } finally {
      clearTimeout(giveUp);
    }
    return client;
  }

  private constructor(api: Api, admission: Admission, options: ClientOptions) {
    this.api = api;
    this.code = admission.code;
    this.token = admission.token;
    this.#options = options;
  }

  /** The latest state, kept while reconnecting. The same object until the state changes. */
  get state(): TableSnapshot {
    this.#snapshot ??= (this.#welcomed as Connection).snapshot();
    return this.#snapshot;
  }

  get seq(): number {
    return this.peek("seq");
  }

  /** Recent events of this match, oldest first. A game's `recall` says what of them a person may still be shown. */
  get history(): readonly GameEvent[] {
    this.#history ??= this.#heard.slice(-HISTORY_LENGTH);
    return this.#history;
  }

  get seat(): Seat | undefined {
    return seatOf(this.state.seats, this.member);
  }

  get view(): View<GameTypes> | undefined {
    return viewOf(this.state, this.seat);
  }

  /** Whether an intent is still waiting for its reply. */
  get pending(): boolean {
    return this.#outbox.size > 0;
  }

  /** One field of `state`, without the cost of copying the rest. */
  peek<Name extends keyof TableSnapshot>(name: Name): TableSnapshot[Name] {
    return this.#snapshot
      ? this.#snapshot[name]
      : ((this.#welcomed as Connection).field(name) as TableSnapshot[Name]);
  }

  /** Table time, for showing deadlines. It stands still during a pause. */
  now(): number {
    return this.#pausedAt ?? performance.now() + this.#clockOffset;
  }

  /** Never rejects. While the link is down it waits, and it is applied at most once. */
  send(intent: TableIntentInput): Promise<Reply> {
    return this.#outbox.send(intent);
  }

  /** Like `send`, for a move. It is refused as stale if the turn has moved on by the time it arrives. */
  play<Move extends GameTypes["move"]>(move: Move): Promise<Reply> {
    return this.#outbox.send({ turn: this.state.turn, ...move });
  }

  /** Returns the function that stops the calls. */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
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

  /** Drops the socket as a failing network would. The client rejoins by itself. */
  drop(): void {
    this.#connection?.close();
  }

  /** Disconnects and keeps the seat. To give the seat up, first send `{type: "leave"}`. */
  close(): void {
    this.#finish(refusal("closed").error);
  }

  async #stayConnected(first: Reservation): Promise<void> {
    let reservation: Reservation | undefined = first;
    let delay = RETRY_MS.first;
    while (!this.ending) {
      if (reservation) {
        const code = await this.#open(reservation).ended;
        const reason = (Object.keys(CLOSE_CODES) as CloseReason[]).find((name) => CLOSE_CODES[name] === code);
        if (reason) this.#finish(CLOSED_FOR[reason].error);
        if (this.ending) return;
        if (this.link === "open") delay = RETRY_MS.first;
        this.link = "reconnecting";
        this.#notify();
      }
      // The jitter keeps a restarted server from meeting all its clients in one instant.
      await this.#sleep(delay * (0.5 + Math.random() / 2));
      delay = Math.min(delay * 2, RETRY_MS.longest);
      if (!this.ending) reservation = await this.#reserve();
    }
  }

  async #reserve(): Promise<Reservation | undefined> {
    try {
      return (await this.api.join(this.code, { token: this.token })).reservation;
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

  #open(reservation: Reservation): Connection {
    const connection: Connection = new Connection(
      this.api.url,
      reservation,
      this.#options.heartbeat ?? HEARTBEAT,
      {
        welcome: ({ member, now, history, chat }) => {
          this.#welcomed = connection;
          this.#snapshot = undefined;
          this.#commitment = this.state.commitment;
          this.#clockOffset = now - performance.now();
          this.#pausedAt = undefined;
          Object.assign(this, { member, chat, link: "open" });
          this.#remember([...history]);
          this.#outbox.use(connection);
          this.#changed([]);
        },
        patch: (events) => this.#changed(events),
        chatHistory: (lines) => {
          this.chat = lines;
          this.#notify();
        },
        chat: (said) => {
          this.chat = [...this.chat, said].slice(-CHAT_LENGTH);
          this.#notify();
        },
      },
    );
    this.#connection = connection;
    return connection;
  }

  #changed(events: readonly GameEvent[]): void {
    this.#snapshot = undefined;
    if (this.#pausedAt !== undefined) this.#clockOffset = this.#pausedAt - performance.now();
    this.#pausedAt = this.peek("pause")?.at;
    if (events.length === 0) {
      this.#followLobby();
    } else if (!this.#options.forgetful) {
      const overgrown = this.#heard.push(...events) > HISTORY_LENGTH * 1.125;
      this.#remember(overgrown ? this.#heard.slice(-HISTORY_LENGTH) : this.#heard);
    }
    this.#notify(events);
  }

  #remember(heard: GameEvent[]): void {
    this.#heard = this.#options.forgetful ? [] : heard;
    this.#history = undefined;
  }

  #followLobby(): void {
    const { commitment, status, seats } = this.state;
    if (commitment !== this.#commitment) this.#remember([]);
    this.#commitment = commitment;
    const seat = this.seat;
    if (status !== "lobby" || seat === undefined || seats[seat]?.contributed || this.#contributing) return;
    this.#contributing = true;
    const bits = this.#options.bitsFor?.(commitment) ?? randomHex(32);
    void this.send({ type: "contribute", commitment, bits }).then((reply) => {
      this.#contributing = false;
      if (reply.ok) this.#options.onContributed?.(bits, reply.seq);
    });
  }

  #finish(ending: Ending): void {
    if (this.ending) return;
    this.ending = ending;
    this.link = "closed";
    this.#outbox.close({ ok: false, error: ending });
    this.#connection?.close();
    this.#wake();
    this.#notify();
  }

  #notify(events: readonly GameEvent[] = []): void {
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
