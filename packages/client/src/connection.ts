import { Client, type Room } from "@colyseus/sdk";
import {
  type ChatLine,
  type EventShape,
  type GameEvent,
  PACKED_EVENTS,
  PACKED_QUERY,
  type PackedEvents,
  type Reply,
  type Reservation,
  type TableSnapshot,
  unpackEvents,
  type Welcome,
} from "@matchtable/protocol";
import type { PartyMessages } from "@matchtable/protocol/party";
import { refusal } from "./refusals.ts";
import { alike, plain, plainValue } from "./to-plain.ts";

export interface Heartbeat {
  /** How long the server may say nothing before it is pinged. */
  readonly everyMs: number;
  /** How long an answer may take before the socket is given up. */
  readonly patienceMs: number;
}

export interface TableListener {
  welcome(welcome: Welcome): void;
  /** The state changed, for the reasons in `events`. */
  patch(events: readonly GameEvent[]): void;
  chat(line: ChatLine): void;
  chatHistory(lines: readonly ChatLine[]): void;
}

/** A party's room has no state, and sends only these. */
export interface PartyListener {
  party(info: PartyMessages["party"], you: PartyMessages["you"]): void;
}

export type ConnectionListener = TableListener | PartyListener;

const NO_EVENTS: readonly GameEvent[] = [];
const SILENT = 1006;
const TOO_BIG = 1009;
const TOO_LARGE: Reply = { ok: false, ...refusal("message-too-large") };

function askForPackedEvents(address: URL): string {
  address.searchParams.set(PACKED_QUERY.name, PACKED_QUERY.value);
  return address.href;
}

/** One socket to a room, from its reservation to its end. It never reconnects: the SDK's way does not survive a restart. */
export class Connection {
  /** Resolves with the close code. */
  readonly ended: Promise<number>;
  readonly #heartbeat: Heartbeat;
  #end: (code: number) => void = () => {};
  #failRequest: (code: number) => void = () => {};
  #over = false;
  #pings: (() => void)[] = [];
  #room: Room | undefined;
  #heardAt = 0;
  #silenceTimer: ReturnType<typeof setTimeout> | undefined;
  #answerTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(url: string, reservation: Reservation, heartbeat: Heartbeat, listener: ConnectionListener) {
    this.#heartbeat = heartbeat;
    this.ended = new Promise((resolve) => {
      this.#end = resolve;
    });
    // A first state can be large, so it gets longer than a ping does.
    this.#answerTimer = setTimeout(() => this.close(), heartbeat.patienceMs + heartbeat.everyMs);
    new Client(url, { urlBuilder: askForPackedEvents }).consumeSeatReservation(reservation).then(
      (room) => this.#attach(room, listener),
      () => this.close(),
    );
  }

  field(name: string): unknown {
    return plainValue(this.#room?.state[name]);
  }

  agreesWith(other: Connection, name: string): boolean {
    return alike(this.#room?.state[name], other.#room?.state[name]);
  }

  snapshot(): TableSnapshot {
    return plain(this.#room?.state) as TableSnapshot;
  }

  /** One at a time. Undefined if the socket ended, or fell silent, before the reply. */
  request(intent: object): Promise<Reply | undefined> {
    return new Promise((resolve) => {
      if (!this.#room || this.#over) return resolve(undefined);
      this.#failRequest = (code) => resolve(code === TOO_BIG ? TOO_LARGE : undefined);
      this.#room.request("intent", intent, { timeout: this.#heartbeat.patienceMs }).then(
        // This refusal says that the room is closing, so the intent waits for the next connection.
        (reply: Reply) => (!reply.ok && reply.error.code === "table-moved" ? this.close() : resolve(reply)),
        () => this.close(),
      );
    });
  }

  /** Ends the connection unless the server answers a ping in time. */
  probe(): void {
    if (this.#answerTimer || this.#over) return;
    this.#answerTimer = setTimeout(() => this.close(), this.#heartbeat.patienceMs);
    this.#room?.ping(() => this.#answered());
  }

  /** Resolves when the server has answered, or the connection has ended. */
  ping(): Promise<void> {
    if (this.#over) return Promise.resolve();
    this.probe();
    return new Promise((resolve) => this.#pings.push(resolve));
  }

  close(code: number = SILENT): void {
    if (this.#over) return;
    this.#over = true;
    clearTimeout(this.#silenceTimer);
    this.#answered();
    this.#closeSocket();
    this.#failRequest(code);
    this.#end(code);
  }

  #closeSocket(): void {
    this.#room?.removeAllListeners();
    this.#room?.onMessage("*", () => {});
    this.#room?.connection.close();
  }

  #answered(): void {
    clearTimeout(this.#answerTimer);
    this.#answerTimer = undefined;
    for (const resolve of this.#pings.splice(0)) resolve();
  }

  #awaitSilence(): void {
    const { everyMs } = this.#heartbeat;
    const left = this.#heardAt + everyMs - performance.now();
    if (left <= 0) this.probe();
    this.#silenceTimer = setTimeout(() => this.#awaitSilence(), left > 0 ? left : everyMs);
  }

  #attach(room: Room, listener: ConnectionListener): void {
    room.reconnection.enabled = false;
    this.#room = room;
    if (this.#over) {
      this.#closeSocket();
      return;
    }
    const { onmessage } = room.connection.events;
    room.connection.events.onmessage = (message: MessageEvent): void => {
      this.#heardAt = performance.now();
      onmessage?.(message);
    };
    room.onLeave((code) => this.close(code));
    if ("party" in listener) this.#hearParty(room, listener);
    else this.#hearTable(room, listener);
  }

  #hearParty(room: Room, listener: PartyListener): void {
    let you: PartyMessages["you"];
    room.onMessage("you", (message: PartyMessages["you"]) => {
      you = message;
    });
    room.onMessage("party", (info: PartyMessages["party"]) => {
      this.#answered();
      if (!this.#silenceTimer) this.#awaitSilence();
      listener.party(info, you);
    });
  }

  #hearTable(room: Room, listener: TableListener): void {
    let events = NO_EVENTS;
    room.onMessage("chat", (line: ChatLine) => listener.chat(line));
    room.onMessage("chatHistory", (lines: readonly ChatLine[]) => listener.chatHistory(lines));
    const shapes: EventShape[] = [];
    room.onMessage("eventShapes", (more: readonly EventShape[]) => shapes.push(...more));
    room.onMessage(PACKED_EVENTS, (packed: PackedEvents) => {
      events = unpackEvents(packed, shapes);
    });
    // From a server that does not pack them.
    room.onMessage("events", (heard: readonly GameEvent[]) => {
      events = heard;
    });
    room.onMessage("welcome", (welcome: Welcome) => {
      this.#answered();
      room.onStateChange(() => {
        const cause = events;
        events = NO_EVENTS;
        listener.patch(cause);
      });
      this.#awaitSilence();
      listener.welcome(welcome);
    });
  }
}
