import type { Socket } from "node:net";
import type { Client } from "@colyseus/core";
import { type Schema, StateView } from "@colyseus/schema";
import { WebSocket } from "ws";
import { Allowance } from "../allowance.ts";
import type { Settings } from "../settings.ts";
import { divertMessages, tcpSocketOf, webSocketOf } from "./colyseus-traps.ts";
import { framed } from "./frames.ts";

/** A socket that sends this many times its allowance is closed rather than answered. */
const FLOOD_FACTOR = 10;
const BURST_SECONDS = 2;
const POLICY_VIOLATION = 1008;

let held: Guest[] = [];

/** Guests in a row who were sent the very same messages, as a table's spectators are, share one buffer. */
function releaseAll(): void {
  const guests = held;
  held = [];
  let last: readonly Uint8Array[] = [];
  let bytes: Buffer | undefined;
  for (const guest of guests) {
    const messages = guest.release();
    if (!bytes || messages.length !== last.length || messages.some((message, at) => message !== last[at])) {
      last = messages;
      bytes = framed(messages);
    }
    guest.write(bytes);
  }
}

/** One socket at a table: whose it is, which secret it is shown, and what it may still send. */
export class Guest {
  readonly client: Client;
  readonly member: string;
  readonly intents: Allowance;
  /** Whether it has been sent the state, and so counts as present. */
  arrived = false;
  seat: number | undefined;

  readonly #settings: Settings;
  readonly #frames: Allowance;
  readonly #socket: WebSocket;
  readonly #tcp: Socket;
  #ownView: StateView | undefined;
  #shown: { readonly seat: Schema; readonly secret: unknown } | undefined;
  #outgoing: Uint8Array[] | undefined;

  constructor(client: Client, member: string, settings: Settings) {
    const burst = settings.MAX_INTENTS_PER_SECOND * BURST_SECONDS;
    this.client = client;
    this.member = member;
    this.intents = new Allowance(burst, BURST_SECONDS * 1000);
    this.#frames = new Allowance(burst * FLOOD_FACTOR, BURST_SECONDS * 1000);
    this.#settings = settings;
    this.#socket = webSocketOf(client);
    this.#tcp = tcpSocketOf(this.#socket);
    divertMessages(client, (message) => this.send(message));
  }

  /** Counts a frame, and says whether it may be read. */
  mayRead(): boolean {
    if (!this.#keepingUp()) return false;
    if (this.#frames.take()) return true;
    this.#socket.close(POLICY_VIOLATION, "Too many messages");
    return false;
  }

  /** Makes this socket's view hold the given seat's secret and no other. It must be part of the patch that moves either. */
  show(seat: Schema | undefined, secret: unknown): void {
    if (this.#shown?.seat === seat && this.#shown?.secret === secret) return;
    // People who have never had a seat share one empty view, so a patch is encoded once for all of them.
    this.#ownView ??= new StateView();
    this.client.view = this.#ownView;
    if (this.#shown && this.#shown.seat !== seat) this.#ownView.remove(this.#shown.seat);
    // A new secret on the same seat needs adding again, or its owner sees it empty.
    if (seat) this.#ownView.add(seat);
    this.#shown = seat && { seat, secret };
  }

  /** Holds a message until the current promise jobs are done, so that events, patch and reply leave in one write. */
  send(message: Uint8Array): void {
    if (this.#outgoing) {
      this.#outgoing.push(message);
    } else {
      this.#outgoing = [message];
      if (held.push(this) === 1) process.nextTick(releaseAll);
    }
  }

  release(): readonly Uint8Array[] {
    const messages = this.#outgoing ?? [];
    this.#outgoing = undefined;
    return messages;
  }

  /** Nothing may follow the frame that closes a WebSocket. */
  write(frames: Buffer): void {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#tcp.write(frames);
    this.#keepingUp();
  }

  dispose(): void {
    this.#ownView?.dispose();
  }

  /** A client that does not read is dropped. It loses nothing: rejoining sends the state afresh. */
  #keepingUp(): boolean {
    if (this.#tcp.writableLength <= this.#settings.MAX_QUEUED_BYTES) return true;
    this.#socket.terminate();
    return false;
  }
}
