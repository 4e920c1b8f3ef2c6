import {
  type Admission,
  CHAT_LENGTH,
  type ChatLine,
  type GameEvent,
  HISTORY_LENGTH,
  type Reply,
  type Reservation,
  seatOf,
  type TableIntentInput,
  type TableSnapshot,
  viewOf,
} from "@matchtable/protocol";
import type { GameId, GameTypes, Seat, SeatView, TypesOf, View } from "@matchtable/rules";
import type { Api } from "./api.ts";
import { Connection, type Heartbeat } from "./connection.ts";
import { Outbox } from "./outbox.ts";
import { randomHex } from "./random-hex.ts";
import { type Ending, HEARTBEAT, SocketClient } from "./socket-client.ts";

export interface ClientOptions {
  readonly heartbeat?: Heartbeat;
  /** Leaves `history` empty, which is much of a client's memory. */
  readonly forgetful?: boolean;
  /** The bits to add to the shuffle behind `commitment`. Give this to remember them; the default draws fresh ones. */
  readonly bitsFor?: (commitment: string) => string;
  /** Called when the table has stored those bits, as its entry `seq`. */
  readonly onContributed?: (bits: string, seq: number) => void;
}

/** One person's place at one table. It rejoins by token, for as long as it takes, until it is closed. */
export class TableClient<T extends GameTypes = GameTypes> extends SocketClient<T["event"]> {
  readonly token: string;
  member = "";
  chat: readonly ChatLine[] = [];

  readonly #options: ClientOptions;
  readonly #outbox = new Outbox();
  #welcomed: Connection | undefined;
  #snapshot: TableSnapshot | undefined;
  #heard: GameEvent[] = [];
  #history: readonly GameEvent[] | undefined;
  #commitment = "";
  #contributing = false;
  #clockOffset = 0;
  #pausedAt: number | undefined;

  /** Takes what `api.create` or `api.join` returned, and resolves once the state has arrived. */
  static async connect(api: Api, admission: Admission, options: ClientOptions = {}): Promise<TableClient> {
    const client = new TableClient(api, admission, options);
    await client.start(admission.reservation);
    return client;
  }

  private constructor(api: Api, admission: Admission, options: ClientOptions) {
    super(api, admission.code);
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
  get history(): readonly T["event"][] {
    this.#history ??= this.#heard.slice(-HISTORY_LENGTH);
    return this.#history;
  }

  get seat(): Seat | undefined {
    return seatOf(this.state.seats, this.member);
  }

  get view(): View<T> | undefined {
    return viewOf(this.state, this.seat) as View<T> | undefined;
  }

  /** The view of a player who has been dealt in, as a bot takes it. */
  get seatView(): SeatView<T> | undefined {
    const { view } = this;
    return view?.secret && (view as SeatView<T>);
  }

  /** Whether this is the table's game just now. Where it is true, views, events and moves have that game's types. */
  plays<Id extends GameId>(game: Id): this is TableClient<TypesOf<Id>> {
    return this.peek("game") === game;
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

  /** Whether one field of `state` is equal in another client's, without the cost of copying either. */
  agreesWith(other: TableClient, name: keyof TableSnapshot): boolean {
    return (this.#welcomed as Connection).agreesWith(other.#welcomed as Connection, name);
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
  play<Move extends T["move"]>(move: Move): Promise<Reply> {
    return this.#outbox.send({ turn: this.state.turn, ...move });
  }

  protected async reserve(): Promise<Reservation> {
    return (await this.api.join(this.code, { token: this.token })).reservation;
  }

  protected override onEnd(ending: Ending): void {
    this.#outbox.close({ ok: false, error: ending });
  }

  protected open(reservation: Reservation): Connection {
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
          this.notify();
        },
        chat: (said) => {
          this.chat = [...this.chat, said].slice(-CHAT_LENGTH);
          this.notify();
        },
      },
    );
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
    this.notify(events);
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
}
