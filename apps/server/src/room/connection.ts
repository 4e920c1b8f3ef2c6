import { type Schema, StateView } from "@colyseus/schema";
import type { Client } from "../colyseus/base-room.ts";
import { ClientSocket } from "../colyseus/client-socket.ts";
import type { Settings } from "../settings.ts";
import { TokenBucket } from "../token-bucket.ts";

/** A socket that sends this many times its limit is closed rather than answered. */
const FLOOD_FACTOR = 10;
const BURST_SECONDS = 2;
const POLICY_VIOLATION = 1008;
/** Never added to. People who have never had a seat share it, so a patch is encoded once for all of them. */
const NO_SECRETS = new StateView();

/** One socket at a table: whose it is, which secret it is shown, and what it may still send. */
export class Connection {
  readonly client: Client;
  readonly socket: ClientSocket;
  readonly member: string;
  readonly intents: TokenBucket;
  /** Whether it has been sent the state, and so counts as present. */
  arrived = false;
  seat: number | undefined;
  view = NO_SECRETS;
  /** How many of the packed events' shapes it has. */
  shapesSent = 0;

  readonly #frames: TokenBucket;
  #shown: { readonly seat: Schema; readonly secret: unknown } | undefined;

  constructor(client: Client, member: string, settings: Settings) {
    const burst = settings.MAX_INTENTS_PER_SECOND * BURST_SECONDS;
    this.client = client;
    this.socket = new ClientSocket(client, settings.MAX_QUEUED_BYTES);
    this.member = member;
    this.intents = new TokenBucket(burst, BURST_SECONDS * 1000);
    this.#frames = new TokenBucket(burst * FLOOD_FACTOR, BURST_SECONDS * 1000);
  }

  /** Counts a frame, and says whether it may be read. */
  mayRead(): boolean {
    if (this.socket.dropIfBehind()) return false;
    if (this.#frames.take()) return true;
    this.socket.close(POLICY_VIOLATION, "Too many messages");
    return false;
  }

  /** Makes this socket's view hold the given seat's secret and no other. It must be part of the patch that moves either. */
  show(seat: Schema | undefined, secret: unknown): void {
    if (this.#shown?.seat === seat && this.#shown?.secret === secret) return;
    if (this.view === NO_SECRETS) this.view = new StateView();
    if (this.#shown && this.#shown.seat !== seat) this.view.remove(this.#shown.seat);
    // A new secret on the same seat needs adding again, or its owner sees it empty.
    if (seat) this.view.add(seat);
    this.#shown = seat && { seat, secret };
  }

  dispose(): void {
    if (this.view !== NO_SECRETS) this.view.dispose();
  }
}
