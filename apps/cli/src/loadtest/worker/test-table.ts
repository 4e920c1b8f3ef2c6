import { Api, ApiError, type TableClient } from "@matchtable/client";
import type { JoinBody, TableIntentInput } from "@matchtable/protocol";
import { pick, type Random, type Seat } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { BotError } from "../../bot-file/fault.ts";
import type { Plan } from "../plan.ts";
import type { Auditor } from "./auditor.ts";
import { type BotMaker, PACK } from "./bot-maker.ts";
import type { Meter } from "./meter.ts";
import { TestClient } from "./test-client.ts";
import { Witness } from "./witness.ts";

const SPECTATORS_AT_ONCE = 10;

/** What the tables of one worker share. */
export interface Rig {
  readonly plan: Plan;
  readonly meter: Meter;
  readonly auditor: Auditor;
  readonly makeBot: BotMaker;
}

/** On all that is public in play. */
function agree(one: TableClient, other: TableClient): boolean {
  return (["status", "turn", "awaiting", one.peek("game")] as const).every((name) =>
    one.agreesWith(other, name),
  );
}

/** One table of the load test, with its clients. Its methods throw `ApiError`. */
export class TestTable {
  /** In seat order, the host first. */
  readonly players: TestClient[] = [];
  readonly #members: TestClient[] = [];
  readonly #bySeat: TestClient[] = [];
  readonly #rig: Rig;
  readonly #meter: Meter;
  /** Of the match in play. */
  #witness: Witness | undefined;

  constructor(rig: Rig) {
    this.#rig = rig;
    this.#meter = rig.meter;
  }

  get clients(): TableClient[] {
    return this.#members.map(({ client }) => client);
  }

  /** How many were dropped on purpose and are not yet back. */
  get away(): number {
    return this.#members.filter((member) => member.away).length;
  }

  /** Creates the table, brings everyone in and deals. */
  async open(): Promise<void> {
    const { url, adminToken, password, game, players, spectators } = this.#rig.plan;
    const api = new Api(url, adminToken);
    const host = await TestClient.connect(
      api,
      () => api.create({ game, name: "Player 1", password }),
      this.#meter,
    );
    this.#members.push(host);
    const { code, token } = host.client;
    const join = async (body: JoinBody): Promise<void> => {
      this.#members.push(await TestClient.connect(api, () => api.join(code, body), this.#meter));
    };
    if (games[game].usesPack) await api.uploadPack(code, token, PACK);
    for (let number = 2; number <= players; number++) await join({ name: `Player ${number}` });
    this.players.push(...this.#members);
    for (let first = 1; first <= spectators; first += SPECTATORS_AT_ONCE) {
      const length = Math.min(SPECTATORS_AT_ONCE, spectators + 1 - first);
      const joins = Array.from({ length }, (_, n) =>
        join({ spectate: true, name: `Spectator ${first + n}` }),
      );
      // All must settle before a failure is thrown, or `leave` would miss the late ones.
      await Promise.allSettled(joins);
      await Promise.all(joins);
    }
    const began = performance.now();
    await this.#deal();
    this.#meter.answered(began);
  }

  /** For a table that a party has dealt. */
  adopt(players: readonly TestClient[]): void {
    this.players.push(...players.toSorted((a, b) => Number(a.client.seat) - Number(b.client.seat)));
    this.#members.push(...this.players);
    this.#giveBots();
    this.#begin();
  }

  /** Keeps what these players are shown just now, for the audit. */
  note(players: readonly TestClient[]): void {
    for (const { client } of players) this.#witness?.note(client);
  }

  /** Notes every player who has the latest entry, and gives them. */
  noteAll(): TestClient[] {
    const { seq } = this.mostCurrent();
    const current = this.players.filter(({ client }) => client.seq === seq);
    this.note(current);
    return current;
  }

  /** Play has stopped for this reason. */
  fail(error: unknown): void {
    this.#meter.failure(error);
    if (error instanceof BotError && this.#witness) this.#witness.fault ??= error.fault;
  }

  /** Ends the match in play. A table that was idle or waiting must now store something and tell everyone. */
  async end(): Promise<void> {
    if (this.mostCurrent().peek("status") === "playing") await this.#host({ type: "endMatch" }, "match-over");
    await this.untilEnded();
  }

  /** Resolves when everyone has the end of the match, and hands the match to the auditor. */
  async untilEnded(): Promise<void> {
    const witness = this.#witness;
    if (!witness) return;
    const client = this.mostCurrent();
    await client.until(() => client.peek("status") === "finished");
    await this.untilAllHave(client.seq);
    if (this.#witness !== witness) return;
    this.compare();
    this.noteAll();
    for (const { failure } of this.players) if (failure && !witness.fault) this.fail(failure);
    this.#witness = undefined;
    this.#rig.auditor.add(client.peek("replay") ?? "", witness);
  }

  async rematch(): Promise<void> {
    await this.#host({ type: "rematch" });
    await this.#deal();
  }

  /** The player whose client has the latest entry. */
  mostCurrent(): TableClient {
    return this.players.reduce((best, next) => (next.client.seq > best.client.seq ? next : best)).client;
  }

  /** Undefined for a seat that one of the server's bots has. */
  playerAt(seat: Seat | undefined): TestClient | undefined {
    return seat === undefined ? undefined : this.#bySeat[seat];
  }

  /** Resolves when any player has `seq`, so that one who was dropped on purpose holds up nobody. */
  async untilAnyHas(seq: number): Promise<void> {
    const reached = (): boolean => this.mostCurrent().seq >= seq;
    await Promise.race(this.players.map(({ client }) => client.until(reached)));
  }

  /** Resolves when everyone has `seq`, except those dropped on purpose. */
  async untilAllHave(seq: number): Promise<void> {
    for (const member of this.#members) {
      const done = (): boolean => member.away || member.has(seq);
      if (!done()) await member.client.until(done);
    }
  }

  /** Compares the boards of all the clients that are at the same entry, each as it decoded it. */
  compare(): void {
    const firstAt = new Map<number, TableClient>();
    let compared = false;
    let differ = false;
    for (const { client } of this.#members) {
      const other = firstAt.get(client.seq);
      if (other === undefined) firstAt.set(client.seq, client);
      else [compared, differ] = [true, differ || !agree(client, other)];
    }
    if (compared) this.#meter.tally.comparisons++;
    if (differ) this.#meter.tally.desyncs++;
  }

  dropOne(random: Random): void {
    pick(this.#members, random).drop();
  }

  leave(): void {
    for (const { client } of this.#members) client.close();
  }

  #giveBots(): void {
    for (const player of this.players) {
      const seat = player.client.seat as Seat;
      this.#bySeat[seat] = player;
      player.failure = undefined;
      try {
        player.bot = this.#rig.makeBot(seat);
      } catch (error) {
        // Thrown at its turn, when there is a match to save.
        player.failure = error;
      }
    }
  }

  async #deal(): Promise<void> {
    this.#giveBots();
    const { client } = this.players[0] as TestClient;
    await client.until(
      () => client.state.seats.filter((seat) => seat.contributed).length === this.players.length,
    );
    await this.#host({ type: "start" });
    this.#begin();
  }

  #begin(): void {
    this.#witness = new Witness();
    this.compare();
    this.noteAll();
  }

  async #host(intent: TableIntentInput, harmless?: string): Promise<void> {
    const reply = await (this.players[0] as TestClient).client.send(intent);
    if (reply.ok) await this.untilAllHave(reply.seq);
    else if (reply.error.code !== harmless) throw ApiError.from(0, reply.error);
  }
}
