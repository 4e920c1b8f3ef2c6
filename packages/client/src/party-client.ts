import type { Reservation } from "@matchtable/protocol";
import type { PartyInfo, PartyIntent, PartyPlace } from "@matchtable/protocol/party";
import type { Refusal } from "@matchtable/rules";
import type { Api, ApiError } from "./api.ts";
import { Connection } from "./connection.ts";
import { randomHex } from "./random-hex.ts";
import { HEARTBEAT, RETRY_MS, SocketClient } from "./socket-client.ts";

export type PartyReply = { readonly ok: true } | ({ readonly ok: false } & Refusal);

/** A person's view of a party or, without a token, a projector's. Their table needs a `TableClient` of its own. */
export class PartyClient extends SocketClient {
  readonly token: string | undefined;
  /** The latest, kept while reconnecting. */
  state!: PartyInfo;
  place: PartyPlace | undefined;

  #clock = { now: 0, heardAt: 0 };
  #sent: Promise<unknown> = Promise.resolve();

  /** Takes what `api.createParty` or `api.joinParty` returned, and resolves once the state has arrived. */
  static async connect(
    api: Api,
    { code, token }: { readonly code: string; readonly token?: string },
  ): Promise<PartyClient> {
    const client = new PartyClient(api, code, token);
    await client.start(await client.reserve());
    return client;
  }

  private constructor(api: Api, code: string, token: string | undefined) {
    super(api, code);
    this.token = token;
  }

  /** Party time, for showing `endsAt`. */
  now(): number {
    const runs = this.state.status === "playing" && !this.state.paused && this.link === "open";
    return this.#clock.now + (runs ? performance.now() - this.#clock.heardAt : 0);
  }

  /** Never rejects. Intents go in order, wait while the server is away, and are applied at most once. */
  send(intent: PartyIntent): Promise<PartyReply> {
    const reply = this.#sent.then(() => this.#deliver({ id: randomHex(8), ...intent }));
    this.#sent = reply;
    return reply;
  }

  protected reserve(): Promise<Reservation> {
    return this.api.reservePartySocket(this.code, this.token);
  }

  protected open(reservation: Reservation): Connection {
    return new Connection(this.api.url, reservation, HEARTBEAT, {
      party: (state, { now, place }) => {
        Object.assign(this, { state, place, link: "open" });
        this.#clock = { now, heardAt: performance.now() };
        this.notify();
      },
    });
  }

  async #deliver(intent: PartyIntent & { readonly id: string }): Promise<PartyReply> {
    for (let delay = RETRY_MS.first; ; delay = Math.min(delay * 2, RETRY_MS.longest)) {
      try {
        await this.api.sendToParty(this.code, this.token ?? "", intent);
        return { ok: true };
      } catch (error) {
        const { code, message, params, passing } = error as ApiError;
        // A full server is passing too, but its organiser must be told.
        if (!passing || code === "server-full" || this.ending)
          return { ok: false, error: { code, message, ...(params && { params }) } };
      }
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
}
