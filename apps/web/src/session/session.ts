import { type Ending, type Link, TableClient } from "@matchtable/client";
import type {
  ChatLine,
  GameEvent,
  Practice,
  Reply,
  TableIntentInput,
  TableSnapshot,
} from "@matchtable/protocol";
import { type BotLevel, type GameTypes, refuse, type Seat, type View } from "@matchtable/rules";
import { batch, type Signal, signal } from "@preact/signals";
import { refusalText } from "../i18n/index.ts";
import { toast } from "../kit/index.ts";
import type { JoinedTable } from "./joined-table.ts";
import type { LatestEvents } from "./latest-events.ts";
import { CommitmentTracker } from "./seen-commitments.ts";
import { api, whyFailed } from "./server.ts";
import { bitsFor } from "./shuffle-bits.ts";

/** The table as this person sees it. */
export interface SeenTable {
  readonly state: TableSnapshot;
  readonly seat: Seat | undefined;
  readonly isHost: boolean;
  /** Undefined in the lobby. */
  readonly view: View<GameTypes> | undefined;
  readonly options: object;
  readonly latestEvents: LatestEvents<GameTypes>;
  readonly events: readonly GameEvent[];
}

export type ChatIntent = Extract<TableIntentInput, { type: "chat" | "react" }>;

/** A `TableClient` as signals, split so that a chat line does not redraw the cards. */
export class Session {
  readonly client: TableClient;
  readonly table: Signal<SeenTable>;
  readonly link = signal<Link>("open");
  readonly ending = signal<Ending | undefined>(undefined);
  readonly chat = signal<readonly ChatLine[]>([]);
  /** This person's lines that the table has not answered yet, oldest first. */
  readonly unsent = signal<readonly ChatIntent[]>([]);
  /** A move is waiting for its reply. */
  readonly moving = signal(false);
  /** The lobby is being passed through on the way to a match. */
  readonly dealing = signal(false);
  /** The end of the last match. It outlives a rematch, until this person moves on or the next match starts. */
  readonly finishedTable = signal<SeenTable | undefined>(undefined);
  /** "Play against bots" has just made this table. */
  readonly madeForBots: boolean;
  readonly #commitments: CommitmentTracker;

  static async open({ admission, bots, level, pack }: JoinedTable): Promise<Session> {
    const commitments = new CommitmentTracker();
    const client = await TableClient.connect(api, admission, {
      bitsFor,
      onContributed: (bits, seq) => commitments.accepted(bits, seq),
    });
    const session = new Session(client, commitments, Boolean(bots));
    if (bots !== undefined || pack) void session.#setUp({ bots, level, pack });
    return session;
  }

  private constructor(client: TableClient, commitments: CommitmentTracker, madeForBots: boolean) {
    this.madeForBots = madeForBots;
    this.client = client;
    this.#commitments = commitments;
    this.table = signal(this.#tableWith({ id: 0, events: [] }));
    this.#follow([]);
    client.subscribe((events) => batch(() => this.#follow(events)));
  }

  readonly now = (): number => this.client.now();

  readonly play = async (move: GameTypes["move"]): Promise<Reply> => {
    if (this.moving.peek()) return { ok: false, ...refuse("pending", "The last move has no reply yet.") };
    this.moving.value = true;
    const reply = await this.client.play(move);
    this.moving.value = false;
    return this.#report(reply);
  };

  async send(intent: TableIntentInput): Promise<Reply> {
    return this.#report(await this.client.send(intent));
  }

  async say(line: ChatIntent): Promise<Reply> {
    this.unsent.value = [...this.unsent.peek(), line];
    const reply = await this.send(line);
    this.unsent.value = this.unsent.peek().filter((other) => other !== line);
    return reply;
  }

  /** A second tap while the first is on its way would only be refused. */
  async start(): Promise<void> {
    if (this.moving.peek()) return;
    this.moving.value = true;
    await this.send({ type: "start" });
    this.moving.value = false;
  }

  /** Opens the next lobby, or follows whoever opened it first. */
  async rematch(): Promise<void> {
    const finished = (): boolean => this.client.state.status === "finished";
    const reply = finished() ? await this.client.send({ type: "rematch" }) : undefined;
    if (!finished()) this.finishedTable.value = undefined;
    else if (reply) this.#report(reply);
  }

  /** With `practice`, on its game, options and pack in place of the table's own. */
  async playAgain(practice?: Practice): Promise<void> {
    this.dealing.value = true;
    await this.rematch();
    let ready = !this.finishedTable.peek();
    if (ready && practice)
      ready = (await this.send({ type: "setGame", game: practice.game, options: practice.options })).ok;
    if (ready) await this.#setUp({ bots: 0, pack: practice?.pack });
    else this.dealing.value = false;
  }

  /** Plays again with as many bots, of another level. */
  async playAgainAt(level: BotLevel): Promise<void> {
    this.dealing.value = true;
    await this.rematch();
    const { status, seats } = this.client.state;
    const bots = seats.flatMap(({ bot }, seat) => (bot ? [seat] : []));
    if (status !== "lobby") {
      this.dealing.value = false;
      return;
    }
    for (const seat of bots.toReversed()) await this.send({ type: "removeBot", seat });
    await this.#setUp({ bots: bots.length, level });
  }

  /** Leaves the guided round for a real match at the same table. */
  readonly skipLesson = async (): Promise<void> => {
    if (this.dealing.peek()) return;
    this.dealing.value = true;
    if ((await this.send({ type: "endMatch" })).ok) await this.playAgain();
    else this.dealing.value = false;
  };

  /** If the pack does not arrive, it stops in the lobby, so that nobody is dealt other cards than they chose. */
  async #setUp({ bots, level, pack }: Pick<JoinedTable, "bots" | "level" | "pack">): Promise<void> {
    this.dealing.value = true;
    for (let added = 0; added < (bots ?? 0); added++) await this.send({ type: "addBot", level });
    try {
      if (pack) await api.uploadPack(this.client.code, this.client.token, pack);
      if (bots !== undefined) await this.send({ type: "start" });
    } catch (error) {
      toast(whyFailed(error), "problem");
    }
    this.dealing.value = false;
  }

  #report(reply: Reply): Reply {
    if (reply.ok || this.client.ending) return reply;
    toast(refusalText(reply.error), "problem");
    // A refused switch has flipped on screen, and only a redraw puts it back.
    this.table.value = { ...this.table.peek() };
    return reply;
  }

  #follow(events: readonly GameEvent[]): void {
    const { client } = this;
    const rejoined = client.link === "open" && this.link.peek() !== "open";
    this.link.value = client.link;
    this.ending.value = client.ending;
    this.chat.value = client.chat;
    const last = this.table.peek();
    if (client.link !== "open") return;
    this.#commitments.see(client.state, client.seat);
    // A snapshot is made afresh for each notice of a change, and kept across a chat line.
    if (client.state !== last.state) {
      const latestEvents =
        events.length > 0 || rejoined ? { id: last.latestEvents.id + 1, events } : last.latestEvents;
      this.table.value = this.#tableWith(latestEvents, last);
    }
    const { status } = client.state;
    if (status !== "lobby") this.finishedTable.value = status === "finished" ? this.table.peek() : undefined;
  }

  #tableWith(latestEvents: LatestEvents<GameTypes>, last?: SeenTable): SeenTable {
    const { state, seat, view, member, history } = this.client;
    const options = last && last.state.options === state.options ? last.options : JSON.parse(state.options);
    return { state, seat, isHost: state.host === member, view, options, latestEvents, events: history };
  }
}

export interface WithSession {
  readonly session: Session;
}
