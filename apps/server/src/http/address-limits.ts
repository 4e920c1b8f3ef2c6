import { refusal } from "@matchtable/protocol";
import { isRefusal, type Refusal } from "@matchtable/rules";
import type { Request } from "express";
import ipaddr from "ipaddr.js";
import { LRUCache } from "lru-cache";
import { sameSecret } from "../secrets.ts";
import type { Settings } from "../settings.ts";
import { TokenBucket } from "../token-bucket.ts";
import { Refused } from "./errors.ts";

const HOUR_MS = 3_600_000;
const REQUEST_WINDOW_SECONDS = 20;
const REMEMBERED_ADDRESSES = 10_000;
const WRONG_GUESSES = new Set(["no-such-table", "bad-token"]);

interface Buckets extends Readonly<Record<"requests" | "tables" | "codes" | "passwords", TokenBucket>> {
  /** The look-ups by code that are under way. */
  readonly looking: Set<Promise<unknown>>;
}

function isWrongGuess(answer: unknown): boolean {
  return isRefusal(answer) && WRONG_GUESSES.has(answer.error.code);
}

export function bearerOf(request: Request): string | undefined {
  return /^Bearer (.+)$/i.exec(request.headers.authorization ?? "")?.[1];
}

/** One IPv6 subscriber has a whole /64 to choose from. */
function subscriberOf(address = ""): string {
  if (!ipaddr.isValid(address)) return address.slice(0, 64);
  const ip = ipaddr.process(address);
  return ip.kind() === "ipv4" ? ip.toString() : ip.toByteArray().slice(0, 8).join(":");
}

/** The limits on one address, which a request with ADMIN_TOKEN passes. Each method throws `Refused`. */
export class AddressLimits {
  readonly #settings: Settings;
  readonly #addresses = new LRUCache<string, Buckets>({ max: REMEMBERED_ADDRESSES });

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** The header of its own is for requests whose bearer token is a seat's. */
  isAdmin(request: Request): boolean {
    return sameSecret(request.get("x-admin-token") ?? bearerOf(request), this.#settings.ADMIN_TOKEN);
  }

  /** `cost` is how many plain requests this one counts as. */
  request(request: Request, cost = 1): void {
    if (this.#of(request)?.requests.take(cost) ?? true) return;
    const limit = this.#settings.MAX_REQUESTS_PER_SECOND;
    throw new Refused(refusal("too-many-requests", { limit }));
  }

  creation(request: Request, password: string | undefined): void {
    const { SERVER_PASSWORD, MAX_TABLES_PER_ADDRESS } = this.#settings;
    const buckets = this.#of(request);
    if (SERVER_PASSWORD) {
      if (!password) throw new Refused(refusal("password-required"));
      if (buckets?.passwords.has() === false) throw new Refused(this.#tooManyGuesses("passwords"));
      if (!sameSecret(password, SERVER_PASSWORD)) {
        buckets?.passwords.take();
        throw new Refused(refusal("wrong-password"));
      }
    }
    if (buckets?.tables.take() ?? true) return;
    throw new Refused(refusal("too-many-tables", { limit: MAX_TABLES_PER_ADDRESS }));
  }

  /**
   * Runs a look-up by code. An address that has guessed too often learns nothing more, right or wrong,
   * except where `provesToken` says that success needs a valid token: people at real tables still get in.
   */
  async lookUp<Answer>(
    request: Request,
    provesToken: boolean,
    ask: () => Promise<Answer>,
  ): Promise<Answer | Refusal> {
    const from = this.#of(request);
    if (!from) return ask();
    const { codes, looking } = from;
    if (provesToken) {
      const answer = await ask();
      return isWrongGuess(answer) && !codes.take() ? this.#tooManyGuesses("codes") : answer;
    }
    // Each look-up under way may yet turn out wrong, so guesses sent all at once gain nothing.
    while (!codes.has(looking.size + 1)) {
      if (looking.size === 0) return this.#tooManyGuesses("codes");
      await Promise.allSettled(looking);
    }
    const answer: Promise<Answer> = ask()
      .then((outcome) => {
        if (isWrongGuess(outcome)) codes.take();
        return outcome;
      })
      .finally(() => looking.delete(answer));
    looking.add(answer);
    return answer;
  }

  #tooManyGuesses(what: "codes" | "passwords"): Refusal {
    return refusal(`too-many-guesses.${what}`, { limit: this.#settings.MAX_WRONG_GUESSES });
  }

  #of(request: Request): Buckets | undefined {
    if (this.isAdmin(request)) return undefined;
    const key = subscriberOf(request.ip);
    let buckets = this.#addresses.get(key);
    if (!buckets) {
      const { MAX_REQUESTS_PER_SECOND, MAX_TABLES_PER_ADDRESS, MAX_WRONG_GUESSES } = this.#settings;
      buckets = {
        requests: new TokenBucket(
          MAX_REQUESTS_PER_SECOND * REQUEST_WINDOW_SECONDS,
          REQUEST_WINDOW_SECONDS * 1000,
        ),
        tables: new TokenBucket(MAX_TABLES_PER_ADDRESS, HOUR_MS),
        codes: new TokenBucket(MAX_WRONG_GUESSES, HOUR_MS),
        passwords: new TokenBucket(MAX_WRONG_GUESSES, HOUR_MS),
        looking: new Set(),
      };
      this.#addresses.set(key, buckets);
    }
    return buckets;
  }
}
