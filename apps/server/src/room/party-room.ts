import { CLOSE_CODES, type CloseReason, type Reservation, refusal } from "@matchtable/protocol";
import type { PartyInfo, PartyMessages } from "@matchtable/protocol/party";
import { isRefusal, type Refusal } from "@matchtable/rules";
import { BaseRoom, type Client, encodeMessage } from "../colyseus/base-room.ts";
import { guardFrames } from "../colyseus/frame-guard.ts";
import { stopPatchTimer } from "../colyseus/serializer.ts";
import type { Party } from "../party/party.ts";
import { type Bearer, bearerIn, partyRequests } from "../party/requests.ts";
import { PartyViews } from "../party/views.ts";
import type { RoomRequest } from "../placement/placement.ts";
import type { CachedRoom } from "../placement/room-cache.ts";
import { Connection } from "./connection.ts";

/** Changes are sent at most this often, so that a crowd arriving is not told of each arrival. */
const PUBLISH_MS = 200;
const TICK_MS = 5000;
/** A party that nobody has used for this many ticks gives up its room. */
const IDLE_TICKS = 4;
const ONCE_CLOSED = new Set(["partySummary", "partyRounds", "tableReport", "closeParty"]);

export type PartyRequests = typeof partyRequests & {
  partySocket(party: Party, bearer: Bearer): Promise<Reservation | Refusal>;
};

interface Viewer {
  readonly connection: Connection;
  readonly bearer: Bearer;
  /** What it was last sent, as JSON. */
  party?: string;
  place?: string;
}

type Audience = "organiser" | "projector" | "guest" | "player";

const encode: <Type extends keyof PartyMessages>(type: Type, message: PartyMessages[Type]) => Uint8Array =
  encodeMessage;

/** A party's sockets, which only listen. One with no token is a projector's. */
export class PartyRoom extends BaseRoom implements CachedRoom {
  #party!: Party;
  #onGone: () => void = () => {};
  readonly #viewers = new Map<Client, Viewer>();
  /** By person, and under "" for projectors. */
  readonly #tabs = new Map<string, Set<Client>>();
  readonly #latest = new Map<Audience, { readonly text: string; readonly bytes: Uint8Array }>();
  #started: Promise<void> | undefined;
  #ticker: NodeJS.Timeout | undefined;
  #publishing: NodeJS.Timeout | undefined;
  #publishedAt = 0;
  #idleTicks = 0;
  #closing: Promise<void> | undefined;

  open(party: Party, onGone: () => void): void {
    this.#party = party;
    this.#onGone = onGone;
    // Its time limit must run while its people are only at their tables.
    this.autoDispose = false;
    stopPatchTimer(this);
    guardFrames(this, {
      allow: (client) => this.#viewers.get(client)?.connection.mayRead() ?? false,
      joined: (client) => {
        const viewer = this.#viewers.get(client);
        if (viewer) viewer.connection.arrived = true;
        this.#publishSoon();
      },
    });
    this.onMessage("intent", () => ({ ok: false, ...refusal("unknown-request.at-party") }));
    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
    this.#started = party.start({ changed: () => this.#publishSoon(), evict: () => void this.close() });
  }

  async answer({ name, details }: RoomRequest): Promise<object> {
    if (name !== "partySocket" && !Object.hasOwn(partyRequests, name)) return refusal("no-such-table.party");
    this.#idleTicks = 0;
    await this.#started;
    if (this.#closing) return refusal("table-moved");
    if (this.#party.state.closed && !ONCE_CLOSED.has(name)) return refusal("party-closed");
    if (name === "partySocket") return this.#reserveFor(details);
    const answer = await partyRequests[name as keyof typeof partyRequests](this.#party, details as never);
    // Each is told why on trying to rejoin.
    if (name === "closeParty" && this.#party.state.closed) void this.close();
    return answer;
  }

  connected(): string[] {
    return [...this.#tabs].flatMap(([id, tabs]) => (id && tabs.size > 0 ? [id] : []));
  }

  headcount(): number {
    const seats = [...this.#party.tables.heard.values()].flatMap(({ report }) => report?.seats ?? []);
    return Math.max(0, this.connected().length - seats.filter(({ state }) => state === "here").length);
  }

  republish(): void {
    this.#publishSoon();
  }

  close(): Promise<void> {
    if (!this.#closing) {
      clearInterval(this.#ticker);
      clearTimeout(this.#publishing);
      this.#closing = this.#party.close().then(() => this.shutDown());
      this.#onGone();
    }
    return this.#closing;
  }

  override onJoin(client: Client): void {
    const { id, bearer } = client.auth as { id: string; bearer: Bearer };
    const { MAX_TABS, MAX_SPECTATORS } = this.#party.services.settings;
    const tabs = this.#tabs.get(id) ?? new Set();
    const [oldest] = tabs;
    if (oldest && tabs.size >= (id ? MAX_TABS : MAX_SPECTATORS)) this.#kick(oldest, "too-many-tabs");
    this.#tabs.set(id, tabs.add(client));
    this.#viewers.set(client, {
      connection: new Connection(client, id, this.#party.services.settings),
      bearer,
    });
  }

  override onLeave(client: Client): void {
    this.#tabs.get(this.#viewers.get(client)?.connection.member ?? "")?.delete(client);
    this.#viewers.delete(client);
    this.#publishSoon();
  }

  override onDispose(): void {
    if (this.#party) void this.close();
  }

  async #reserveFor(bearer: Bearer): Promise<Reservation | Refusal> {
    const { state, services } = this.#party;
    const person = bearer.tokenHash === undefined ? undefined : bearerIn(state, bearer);
    if (isRefusal(person)) return person;
    const limit = services.settings.MAX_SPECTATORS;
    if (!person && (this.#tabs.get("")?.size ?? 0) >= limit)
      return refusal("too-many-spectators.party", { limit });
    return this.reserve({ id: person?.id ?? "", bearer }).catch(() => refusal("table-moved"));
  }

  #tick(): void {
    const inUse = this.#viewers.size > 0 || this.#party.tables.anyoneAtTable;
    this.#idleTicks = inUse ? 0 : this.#idleTicks + 1;
    if (this.#idleTicks > IDLE_TICKS) void this.close();
    else this.#party.tick();
  }

  #publishSoon(): void {
    if (this.#closing || this.#viewers.size === 0) return;
    const wait = Math.max(0, this.#publishedAt + PUBLISH_MS - performance.now());
    this.#publishing ??= setTimeout(() => this.#publish(), wait);
  }

  #publish(): void {
    this.#publishing = undefined;
    const { state, tables } = this.#party;
    // The deal follows in a moment, and is what everyone is waiting for.
    const seating = state.rounds.at(-1)?.stage === "seated";
    const now = this.#party.now();
    const views = new PartyViews(state, tables.heard, now);
    const fresh = new Set<Audience>();
    for (const [client, viewer] of this.#viewers) {
      const { connection, bearer } = viewer;
      if (!connection.arrived || (seating && viewer.party)) continue;
      const person = bearer.tokens && bearerIn(state, bearer);
      if (isRefusal(person)) {
        this.#kick(client, "removed");
        continue;
      }
      const place = person && bearer.tokens && views.placeOf(person, bearer.tokens);
      const audience = !place
        ? "projector"
        : place.organiser
          ? "organiser"
          : place.table?.status === "playing"
            ? "player"
            : "guest";
      if (!fresh.has(audience)) this.#remember(audience, this.#infoFor(audience, views));
      fresh.add(audience);
      const { text, bytes } = this.#latest.get(audience) as { text: string; bytes: Uint8Array };
      const placeText = JSON.stringify(place);
      if (viewer.party === text && viewer.place === placeText) continue;
      Object.assign(viewer, { party: text, place: placeText });
      connection.socket.send(encode("you", { now, ...(placeText && { place: JSON.parse(placeText) }) }));
      connection.socket.send(bytes);
    }
    if (!seating) this.#publishedAt = performance.now();
  }

  #infoFor(audience: Audience, views: PartyViews): PartyInfo {
    if (audience === "organiser") return views.forOrganiser((id) => Boolean(this.#tabs.get(id)?.size));
    if (audience === "projector") return views.forProjector();
    // Someone who is playing sees no list, and is spared the other tables' every move.
    return views.forGuest(audience === "player" ? 0 : undefined);
  }

  /** An unchanged text stays the same string, which each viewer's is then compared with at no cost. */
  #remember(audience: Audience, info: PartyInfo): void {
    const text = JSON.stringify({ ...info, serverAnnouncement: this.#party.services.operator.announcement });
    if (this.#latest.get(audience)?.text !== text)
      this.#latest.set(audience, { text, bytes: encode("party", JSON.parse(text)) });
  }

  #kick(client: Client, reason: CloseReason): void {
    this.kickClient(client.sessionId, CLOSE_CODES[reason], reason);
  }
}
