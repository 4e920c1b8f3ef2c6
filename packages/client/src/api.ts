import type {
  Admission,
  CreateBody,
  JoinBody,
  OwnMatch,
  OwnMatches,
  Practice,
  PushKey,
  Report,
  ReportQuery,
  ReportScope,
  Reservation,
  RewindPage,
  SeatRequestAnswer,
  SeatRequestBody,
  ServerInfo,
  TableSummary,
} from "@matchtable/protocol";
import type {
  CreatePartyBody,
  Credentials,
  JoinPartyBody,
  PartyAdmission,
  PartyIntent,
  PartyRound,
  PartySummary,
} from "@matchtable/protocol/party";
import { isRefusal, type MatchRecord, type Pack, type Refusal, type RefusalParams } from "@matchtable/rules";
import { refusal } from "./refusals.ts";

const TIMEOUT_MS = 10_000;
const BULK_TIMEOUT_MS = 120_000;

/** A refusal by the server, or with status 0 and code `unreachable` no answer at all. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly params: RefusalParams | undefined;

  static from(status: number, { code, message, params }: Refusal["error"]): ApiError {
    return new ApiError(status, code, message, params);
  }

  constructor(status: number, code: string, message: string, params?: RefusalParams) {
    super(message);
    this.params = params;
    this.status = status;
    this.code = code;
  }

  /** Whether asking again later may succeed. */
  get passing(): boolean {
    return (
      this.code === "unreachable" || this.code === "server-error" || this.status === 429 || this.status > 500
    );
  }
}

interface Call {
  readonly method?: "POST" | "PUT" | "DELETE";
  readonly body?: object;
  readonly token?: string;
  readonly timeoutMs?: number;
  /** The answer is a file, and not JSON. */
  readonly file?: boolean;
}

/** A table and its host's token, or a party and its organiser's. */
export interface ReportSource extends Credentials {
  readonly party?: boolean;
}

/** The server's HTTP routes. It does not load the Colyseus SDK. */
export class Api {
  /** Ends in a slash. */
  readonly url: string;
  readonly #adminToken: string | undefined;

  /** `adminToken` lets a load test pass the per-address limits. */
  constructor(url: string, adminToken?: string) {
    const { origin, pathname } = new URL(url.replace(/^ws/, "http"));
    this.url = origin + pathname.replace(/\/*$/, "/");
    this.#adminToken = adminToken;
  }

  info(): Promise<ServerInfo> {
    return this.#call("api/info");
  }

  create(body: CreateBody): Promise<Admission> {
    return this.#call("api/tables", { method: "POST", body });
  }

  join(code: string, body: JoinBody): Promise<Admission> {
    return this.#call(`${tablePath(code)}/join`, { method: "POST", body });
  }

  /** Asks the host for a seat whose token has been lost. */
  requestSeat(code: string, body: SeatRequestBody): Promise<SeatRequestAnswer> {
    return this.#call(`${tablePath(code)}/seat-requests`, { method: "POST", body });
  }

  /** With a token it also has that person's seat. */
  table(code: string, token?: string): Promise<TableSummary> {
    return this.#call(tablePath(code), { token });
  }

  /** The key with which a browser subscribes to this server's notifications. */
  pushKey(): Promise<PushKey> {
    return this.#call("api/push");
  }

  async subscribe(code: string, token: string, subscription: object): Promise<void> {
    await this.#call(`${tablePath(code)}/push`, { method: "PUT", body: subscription, token });
  }

  /** Without an endpoint, in all the seat's browsers. */
  async unsubscribe(code: string, token: string, endpoint?: string): Promise<void> {
    await this.#call(`${tablePath(code)}/push`, { method: "DELETE", body: { endpoint }, token });
  }

  /** The person has the state at `seq` on screen, and needs no notification of it. */
  async seen(code: string, token: string, seq: number): Promise<void> {
    await this.#call(`${tablePath(code)}/push/seen`, { method: "POST", body: { seq }, token });
  }

  /** A finished match, by the id in `state.replay`. */
  replay(id: string): Promise<MatchRecord> {
    return this.#call(`api/replays/${encodeURIComponent(id)}`, { timeoutMs: BULK_TIMEOUT_MS });
  }

  /** The finished matches at a table in which this token's owner had a seat, oldest first. */
  async ownMatches(code: string, token: string): Promise<OwnMatch[]> {
    return (await this.#call<OwnMatches>(`${tablePath(code)}/matches`, { token })).matches;
  }

  /** Earlier positions of the match in play, for a spectator. */
  rewind(code: string, token: string, from: number): Promise<RewindPage> {
    return this.#call(`${tablePath(code)}/rewind?from=${from}`, { token });
  }

  /** The host's own pack, in the lobby. */
  async uploadPack(code: string, token: string, pack: Pack): Promise<void> {
    await this.#call(`${tablePath(code)}/pack`, {
      method: "PUT",
      body: pack,
      token,
      timeoutMs: BULK_TIMEOUT_MS,
    });
  }

  /** The lobby's pack, where the host allows studying it. */
  studyPack(code: string, token: string): Promise<Pack> {
    return this.#call(`${tablePath(code)}/pack`, { token, timeoutMs: BULK_TIMEOUT_MS });
  }

  createParty(body: CreatePartyBody): Promise<Credentials> {
    return this.#call("api/parties", { method: "POST", body });
  }

  joinParty(code: string, body: JoinPartyBody): Promise<PartyAdmission> {
    return this.#call(`${partyPath(code)}/join`, { method: "POST", body });
  }

  /** With a person's token it also has their place. */
  party(code: string, token?: string): Promise<PartySummary> {
    return this.#call(partyPath(code), { token });
  }

  /** Without a token it is a projector's. */
  reservePartySocket(code: string, token?: string): Promise<Reservation> {
    return this.#call(`${partyPath(code)}/socket`, { method: "POST", token });
  }

  /** Repeating an `id` does nothing more. */
  async sendToParty(
    code: string,
    token: string,
    intent: PartyIntent & { readonly id: string },
  ): Promise<void> {
    await this.#call(`${partyPath(code)}/intents`, { method: "POST", body: intent, token });
  }

  /** The rounds that have ended, with their replays. */
  async partyRounds(code: string, token: string): Promise<PartyRound[]> {
    return (await this.#call<{ rounds: PartyRound[] }>(`${partyPath(code)}/rounds`, { token })).rounds;
  }

  async uploadPartyPack(code: string, token: string, pack: Pack): Promise<void> {
    await this.#call(`${partyPath(code)}/pack`, {
      method: "PUT",
      body: pack,
      token,
      timeoutMs: BULK_TIMEOUT_MS,
    });
  }

  studyPartyPack(code: string, token: string): Promise<Pack> {
    return this.#call(`${partyPath(code)}/pack`, { token, timeoutMs: BULK_TIMEOUT_MS });
  }

  /** What people got right and wrong in the finished matches that used a pack. */
  report(source: ReportSource, scope: ReportScope = "all"): Promise<Report> {
    return this.#report(source, `?scope=${scope}`);
  }

  reportCsv(source: ReportSource, of: ReportQuery["of"], scope: ReportScope = "all"): Promise<Blob> {
    return this.#report(source, `?scope=${scope}&format=csv&of=${of}`, true);
  }

  /** A game, options and pack with which to play a report's missed pairs again. */
  practice(source: ReportSource, scope: ReportScope = "all"): Promise<Practice> {
    return this.#report(source, `/practice?scope=${scope}`);
  }

  #report<Answer>({ code, token, party }: ReportSource, rest: string, file?: boolean): Promise<Answer> {
    const path = `${party ? partyPath(code) : tablePath(code)}/report${rest}`;
    return this.#call(path, { token, file, timeoutMs: BULK_TIMEOUT_MS });
  }

  async #call<Answer>(path: string, call: Call = {}): Promise<Answer> {
    let status = 0;
    let answer: unknown;
    try {
      const response = await fetch(this.url + path, {
        method: call.method,
        headers: {
          ...(call.body && { "content-type": "application/json" }),
          ...(call.token && { authorization: `Bearer ${call.token}` }),
          ...(this.#adminToken && { "x-admin-token": this.#adminToken }),
        },
        body: call.body && JSON.stringify(call.body),
        signal: AbortSignal.timeout(call.timeoutMs ?? TIMEOUT_MS),
      });
      status = response.status;
      answer = await (call.file && response.ok ? response.blob() : response.json());
      if (response.ok) return answer as Answer;
    } catch {
      // No answer, or a proxy's page in place of ours: both are reported below.
    }
    const coded =
      isRefusal(answer) && answer.error?.code ? answer : refusal("unreachable", { url: this.url });
    throw ApiError.from(status, coded.error);
  }
}

function tablePath(code: string): string {
  return `api/tables/${encodeURIComponent(code)}`;
}

function partyPath(code: string): string {
  return `api/parties/${encodeURIComponent(code)}`;
}
