import type { SeatRequestInfo } from "@matchtable/protocol";
import { TokenBucket } from "../../token-bucket.ts";
import type { Presence } from "../clock/presence.ts";
import type { Identity, Lobby } from "../log/entry.ts";

const NEW_REQUESTS = { count: 10, everyMs: 600_000 };

export interface SeatRequest extends Identity {
  readonly id: string;
  /** Whose seat it asks for. */
  readonly owner: string;
  /** Whether the host is shown it: not before its seat could be given away, and not once it is declined. */
  state: "early" | "shown" | "declined";
}

/** The id of the request that is made with this token's key. */
export function requestIdOf(tokenHash: string): string {
  return String(1000 + (Buffer.from(tokenHash, "base64url").readUInt32BE() % 9000));
}

/** People who have lost their browser, and are asking the host for their seat. None of it is logged. */
export class SeatRequests {
  /** Grows whenever the host should see something else. */
  version = 0;
  #requests: SeatRequest[] = [];
  #bucket: TokenBucket | undefined;

  /** Adds a request or renews it. Undefined if it is new and there have been too many, or its id is another's. */
  ask(asker: Identity, owner: string, mayShow: boolean): SeatRequest | undefined {
    const id = requestIdOf(asker.tokenHash);
    const known = this.#requests.find((request) => request.id === id);
    if (known?.state === "declined") return known;
    this.#bucket ??= new TokenBucket(NEW_REQUESTS.count, NEW_REQUESTS.everyMs);
    if (known ? known.tokenHash !== asker.tokenHash : !this.#bucket.take()) return undefined;
    const request: SeatRequest = { ...asker, id, owner, state: mayShow ? "shown" : "early" };
    if (known?.state !== request.state || known.owner !== owner) this.version++;
    this.#requests = [...this.#requests.filter((other) => other !== known), request].slice(
      -NEW_REQUESTS.count,
    );
    return request;
  }

  find(id: string): SeatRequest | undefined {
    return this.#requests.find((request) => request.id === id && request.state === "shown");
  }

  decline(request: SeatRequest): void {
    request.state = "declined";
    this.version++;
  }

  shown({ seats, members }: Lobby, presence: Presence): SeatRequestInfo[] {
    return this.#requests.flatMap(({ id, owner, state, tokenHash }) => {
      const seat = seats.findIndex(({ member }) => member === owner);
      const granted = members.some((member) => member.tokenHash === tokenHash);
      return state === "shown" && !granted && seat >= 0 && !presence.here(owner) ? [{ id, seat }] : [];
    });
  }
}
