import { setTimeout as sleep } from "node:timers/promises";
import { Api, ApiError, PartyClient, type TableClient } from "@matchtable/client";
import type { Credentials, PartyIntent, PartyPlace } from "@matchtable/protocol/party";
import { games } from "@matchtable/rules/games";
import pMap from "p-map";
import type { Plan } from "../plan.ts";
import { type BotMaker, PACK } from "./bot-maker.ts";
import { Pacer } from "./pacer.ts";
import { TablePool } from "./table-pool.ts";
import { TestClient } from "./test-client.ts";
import { TestTable } from "./test-table.ts";

const JOINS_AT_ONCE = 32;
/** Requests under way at once as a round starts. One process cannot open thousands of connections in an instant. */
const SEATS_AT_ONCE = 200;

/** One party, with its organiser and guests. Each round gets an equal share of the run, and is then ended. */
export class PartyPool extends TablePool {
  readonly #api: Api;
  readonly #guests: PartyClient[] = [];
  readonly #stopping = Promise.withResolvers<void>();
  #organiser: PartyClient | undefined;
  #playing: Promise<void> | undefined;

  constructor(plan: Plan, makeBot: BotMaker) {
    // Its tables come from its rounds, and each plays one match.
    super({ ...plan, tables: 0, ramp: 0, matches: 1 }, makeBot);
    this.#api = new Api(plan.url, plan.adminToken);
  }

  override async seat(): Promise<void> {
    const { game, party = 0, rounds, players, password } = this.plan;
    const api = this.#api;
    try {
      const made = await api.createParty({
        game,
        name: "Organiser",
        password,
        rounds,
        tableSize: Math.max(2, players),
      });
      if (games[game].usesPack) await api.uploadPartyPack(made.code, made.token, PACK);
      const organiser = await this.#connect(made);
      const join = async (name: string): Promise<void> => {
        const began = performance.now();
        this.#guests.push(await this.#connect(await api.joinParty(made.code, { name })));
        this.meter.tally.joins.push(this.meter.answered(began));
      };
      const names = Array.from({ length: party }, (_, index) => `Guest ${index + 1}`);
      await pMap(names, join, { concurrency: JOINS_AT_ONCE });
      this.#organiser = organiser;
      this.meter.guests = party;
    } catch (error) {
      this.meter.failure(error);
    }
  }

  /** Resolves when the party has finished. */
  override start(): Promise<void> {
    this.#playing = this.#play().catch((error) => this.meter.failure(error));
    return this.#playing;
  }

  override async stop(interrupted: boolean): Promise<void> {
    this.#stopping.resolve();
    const finished = await Promise.race([this.#playing, sleep(this.plan.maxStall * 2, "late")]);
    this.pinger.stopped = true;
    await this.settle();
    if (interrupted) return;
    if (!this.#organiser) this.meter.error("never-seated");
    if (finished === "late") this.meter.error("never-finished");
  }

  /** Its matches were ended with their rounds. */
  override audit(): Promise<void> {
    return this.rig.auditor.finish();
  }

  protected override someClients(): readonly (TableClient | PartyClient)[] {
    return [...super.someClients(), ...this.#guests.slice(-1)];
  }

  async #connect(credentials: Credentials): Promise<PartyClient> {
    const client = await PartyClient.connect(this.#api, credentials);
    const stop = client.subscribe(() => {
      if (client.link === "open") return;
      this.meter.error("connection-lost");
      stop();
    });
    return client;
  }

  async #play(): Promise<void> {
    const organiser = this.#organiser as PartyClient;
    const { rounds, duration } = this.plan;
    let stopping = false;
    void this.#stopping.promise.then(() => {
      stopping = true;
    });
    const began = performance.now();
    for (let round = 1; round <= rounds && !stopping; round++) {
      await this.#deal(round);
      const timeUp = sleep(Math.max(0, began + (round * duration * 1000) / rounds - performance.now()));
      const played = [...this.tables].map(([table, pacer]) =>
        this.plan.rate === 0 ? timeUp : pacer.play().catch((error) => pacer.stopped || table.fail(error)),
      );
      await Promise.race([Promise.all(played), timeUp, this.#stopping.promise]);
      await this.settle();
      await this.#send({ type: "endRound" }, "no-round");
      await organiser.until(() => organiser.state.round === round && organiser.state.status !== "playing");
      await this.eachTable((table) => table.untilEnded());
      for (const table of this.tables.keys()) table.leave();
      this.tables.clear();
    }
    await this.#send({ type: "finish" });
    await this.#compareStandings();
  }

  /** Times a round from Start until everyone has been told their table, has joined it and holds their cards. */
  async #deal(round: number): Promise<void> {
    const began = performance.now();
    const starting = this.#send({ type: "startRound" });
    const sit = async (guest: PartyClient): Promise<TestClient> => {
      await guest.until(() => guest.state.round === round && guest.place?.table !== undefined);
      const { code, token } = (guest.place as Required<PartyPlace>).table;
      return TestClient.connect(this.#api, () => this.#api.join(code, { token }), this.meter);
    };
    const [players] = await Promise.all([pMap(this.#guests, sit, { concurrency: SEATS_AT_ONCE }), starting]);
    this.meter.tally.deals.push(performance.now() - began);
    this.meter.error("no-cards", players.filter(({ client }) => !client.view?.secret).length);
    for (const seated of Map.groupBy(players, ({ client }) => client.code).values()) {
      const table = new TestTable(this.rig);
      table.adopt(seated);
      this.tables.set(table, new Pacer(table, this.plan, this.meter));
    }
    this.meter.tables = this.tables.size;
  }

  /** Each guest's own socket must come to the standing that the party gives for them. */
  async #compareStandings(): Promise<void> {
    const { standings } = await this.#api.party((this.#organiser as PartyClient).code);
    const byId = new Map(standings.map((standing) => [standing.id, JSON.stringify(standing)]));
    for (const guest of this.#guests) {
      await guest.until(() => guest.state.status === "finished");
      this.meter.tally.comparisons++;
      if (byId.get(guest.place?.id ?? "") !== JSON.stringify(guest.place?.standing))
        this.meter.tally.desyncs++;
    }
  }

  async #send(intent: PartyIntent, harmless?: string): Promise<void> {
    const reply = await (this.#organiser as PartyClient).send(intent);
    if (!reply.ok && reply.error.code !== harmless) throw ApiError.from(0, reply.error);
  }
}
