import { parseCode, refusal } from "@matchtable/protocol";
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
const REMEMBERED_CODES = 100;
const WRONG_GUESSES = new Set(["no-such-table", "no-such-party", "bad-token"]);

/** What the routes that replay a log or move a whole pack count as, in plain requests. */
export const COST = { matches: 5, rewind: 5, replay: 20, report: 20, study: 20, upload: 100 } as const;

type Limit = "requests" | "tables" | "codes" | "tokens" | "passwords" | "adminTokens";

interface Buckets extends Readonly<Record<Limit, TokenBucket>> {
  /** The look-ups by code that are under way. */
  readonly looking: Set<Promise<unknown>>;
  /** The codes that were lately counted as wrong, oldest first. */
  readonly counted: Set<string>;
}

function isWrongGuess(answer: unknown): boolean {
  // The page tries every code as a table's first.
  if (isRefusal(answer) && answer.error.code === "no-such-table" && answer.error.params?.reason === "party")
    return false;
  return isRefusal(answer) && WRONG_GUESSES.has(answer.error.code);
}

/**
 * Counts a wrong code, and says whether that was within the limit. The same code again teaches a stranger nothing,
 * and is what a class with last week's link sends, so it counts once.
 */
function countWrong(request: Request, { counted }: Buckets, bucket: TokenBucket): boolean {
  const code = parseCode(String(request.params.code)) ?? "";
  if (counted.has(code)) return bucket.has();
  if (!bucket.take()) return false;
  counted.add(code);
  if (counted.size > REMEMBERED_CODES) counted.delete(counted.values().next().value as string);
  return true;
}

export function bearerOf(request: Request): string | undefined {
  return /^Bearer (.+)$/i.exec(request.headers.authorization ?? "")?.[1];
}

/** The header of its own is for requests whose bearer token is a seat's. */
function adminTokenOf(request: Request): string | undefined {
  return request.get("x-admin-token") ?? bearerOf(request);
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

  /** Lets only the operator by. */
  admin(request: Request): void {
    if (!this.#of(request)) return;
    const { adminTokens } = this.#bucketsOf(request);
    this.request(request);
    if (adminTokenOf(request) && !adminTokens.take()) throw new Refused(this.#tooManyGuesses("passwords"));
    throw new Refused(refusal("token-required.admin"));
  }

  /** `cost` is how many plain requests this one counts as. */
  request(request: Request, cost = 1): void {
    if (this.#of(request)?.requests.take(cost) ?? true) return;
    const limit = this.#settings.MAX_REQUESTS_PER_SECOND;
    throw new Refused(this.#past(request, refusal("too-many-requests", { limit })));
  }

  creation(request: Request, password: string | undefined): void {
    const { SERVER_PASSWORD, MAX_TABLES_PER_ADDRESS } = this.#settings;
    const buckets = this.#of(request);
    if (SERVER_PASSWORD) {
      if (!password) throw new Refused(refusal("password-required"));
      if (buckets?.passwords.has() === false)
        throw new Refused(this.#past(request, this.#tooManyGuesses("passwords")));
      if (!sameSecret(password, SERVER_PASSWORD)) {
        buckets?.passwords.take();
        throw new Refused(refusal("wrong-password"));
      }
    }
    if (buckets?.tables.take() ?? true) return;
    throw new Refused(this.#past(request, refusal("too-many-tables", { limit: MAX_TABLES_PER_ADDRESS })));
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
    const { codes, tokens, looking } = from;
    const tooMany = (): Refusal => this.#past(request, this.#tooManyGuesses("codes"));
    if (provesToken) {
      const answer = await ask();
      // Old seat links have an allowance of their own, so that they cannot use up the one for typing codes.
      return isWrongGuess(answer) && !(codes.has() && countWrong(request, from, tokens)) ? tooMany() : answer;
    }
    // Each look-up under way may yet turn out wrong, so guesses sent all at once gain nothing.
    while (!codes.has(looking.size + 1)) {
      if (looking.size === 0) return tooMany();
      await Promise.allSettled(looking);
    }
    const answer: Promise<Answer> = ask()
      .then((outcome) => {
        if (isWrongGuess(outcome)) countWrong(request, from, codes);
        return outcome;
      })
      .finally(() => looking.delete(answer));
    looking.add(answer);
    return answer;
  }

  #tooManyGuesses(what: "codes" | "passwords"): Refusal {
    return refusal(`too-many-guesses.${what}`, { limit: this.#settings.MAX_WRONG_GUESSES });
  }

  /** Meeting a limit tells the sender that their token is not the operator's, so it counts as a guess at that. */
  #past(request: Request, answer: Refusal): Refusal {
    if (adminTokenOf(request)) this.#bucketsOf(request).adminTokens.take();
    return answer;
  }

  /** Undefined for the operator. An address that has guessed too often is not told that it is right. */
  #of(request: Request): Buckets | undefined {
    const buckets = this.#bucketsOf(request);
    const { ADMIN_TOKEN } = this.#settings;
    return buckets.adminTokens.has() && sameSecret(adminTokenOf(request), ADMIN_TOKEN) ? undefined : buckets;
  }

  #bucketsOf(request: Request): Buckets {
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
        tokens: new TokenBucket(MAX_WRONG_GUESSES, HOUR_MS),
        adminTokens: new TokenBucket(MAX_WRONG_GUESSES, HOUR_MS),
        looking: new Set(),
        counted: new Set(),
      };
      this.#addresses.set(key, buckets);
    }
    return buckets;
  }
}
