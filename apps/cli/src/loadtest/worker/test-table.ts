import { strategies } from "@matchtable/bots";
import { Api, ApiError, randomHex, type TableClient } from "@matchtable/client";
import type { JoinBody, TableIntentInput } from "@matchtable/protocol";
import { type Pack, pick, type Random, seededRandom } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import type { Plan } from "../plan.ts";
import type { Meter } from "./meter.ts";
import { TestClient } from "./test-client.ts";

const SPECTATORS_AT_ONCE = 10;

export const PACK: Pack = {
  title: "Load test",
  pairs: Array.from({ length: 40 }, (_, index) => ({
    name: `${index + 2} squared`,
    meaning: String((index + 2) ** 2),
  })),
};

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
  readonly #plan: Plan;
  readonly #meter: Meter;

  constructor(plan: Plan, meter: Meter) {
    this.#plan = plan;
    this.#meter = meter;
  }

  /** How many were dropped on purpose and are not yet back. */
  get away(): number {
    return this.#members.filter((member) => member.away).length;
  }

  /** Creates the table, brings everyone in and deals. */
  async open(): Promise<void> {
    const { url, adminToken, password, game, players, spectators } = this.#plan;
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
    await this.#deal();
  }

  /** For a table that a party has dealt. */
  adopt(players: readonly TestClient[]): void {
    this.players.push(...players.toSorted((a, b) => Number(a.client.seat) - Number(b.client.seat)));
    this.#members.push(...this.players);
    this.#giveBots();
    this.compare();
  }

  async rematch(): Promise<void> {
    await this.#host({ type: "rematch" });
    await this.#deal();
  }

  /** The player whose client has the latest entry. */
  mostCurrent(): TableClient {
    return this.players.reduce((best, next) => (next.client.seq > best.client.seq ? next : best)).client;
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
    const { game, level } = this.#plan;
    const pack = games[game].usesPack && PACK;
    for (const [seat, player] of this.players.entries()) {
      player.bot = strategies[game].create({ level, seat, random: seededRandom(randomHex(8)), pack });
    }
  }

  async #deal(): Promise<void> {
    this.#giveBots();
    const { client } = this.players[0] as TestClient;
    await client.until(
      () => client.state.seats.filter((seat) => seat.contributed).length === this.players.length,
    );
    await this.#host({ type: "start" });
    this.compare();
  }

  async #host(intent: TableIntentInput): Promise<void> {
    const reply = await (this.players[0] as TestClient).client.send(intent);
    if (!reply.ok) throw new ApiError(0, reply.error.code, reply.error.message);
    await this.untilAllHave(reply.seq);
  }
}
