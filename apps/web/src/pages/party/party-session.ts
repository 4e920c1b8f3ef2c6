import { ApiError, type Ending, type Link, PartyClient, type PartyReply } from "@matchtable/client";
import type { PartyInfo, PartyIntent, PartyPlace } from "@matchtable/protocol/party";
import type { MatchRecord } from "@matchtable/rules";
import { batch, type Signal, signal } from "@preact/signals";
import { refusalText } from "../../i18n/index.ts";
import { toast } from "../../kit/index.ts";
import { api } from "../../session/server.ts";

export const RETRY_MS = 1500;
const RECORD_TRIES = 8;

/** A `PartyClient` as signals. */
export class PartySession {
  readonly client: PartyClient;
  readonly info: Signal<PartyInfo>;
  /** Undefined for a projector. */
  readonly place: Signal<PartyPlace | undefined>;
  readonly link = signal<Link>("open");
  readonly ending = signal<Ending | undefined>(undefined);

  static async open(code: string, token?: string): Promise<PartySession> {
    return new PartySession(await PartyClient.connect(api, { code, token }));
  }

  private constructor(client: PartyClient) {
    this.client = client;
    this.info = signal(client.state);
    this.place = signal(client.place);
    client.subscribe(() =>
      batch(() => {
        this.info.value = client.state;
        this.place.value = client.place;
        this.link.value = client.link;
        this.ending.value = client.ending;
      }),
    );
  }

  get token(): string {
    return this.client.token ?? "";
  }

  readonly now = (): number => this.client.now();

  readonly send = async (intent: PartyIntent): Promise<PartyReply> => {
    const reply = await this.client.send(intent);
    if (reply.ok || this.client.ending) return reply;
    toast(refusalText(reply.error), "problem");
    // A refused switch has flipped on screen, and only a redraw puts it back.
    this.info.value = { ...this.info.peek() };
    return reply;
  };

  /** A whole room asks for its records when a round ends, often from one address, so a refusal is waited out. */
  readonly fetchRecord = async (replay: string): Promise<MatchRecord> => {
    for (let tries = 1; ; tries++) {
      try {
        return await api.replay(replay);
      } catch (error) {
        if (!(error instanceof ApiError && error.passing) || tries >= RECORD_TRIES) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS * tries * (0.5 + Math.random())));
    }
  };
}

export interface WithParty {
  readonly party: PartySession;
}

export interface WithPlace extends WithParty {
  readonly place: PartyPlace;
}
