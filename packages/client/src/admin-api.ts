import { parseCode } from "@matchtable/protocol";
import type {
  AnnounceBody,
  Erased,
  Health,
  TableDetail,
  TableList,
  TableListQuery,
} from "@matchtable/protocol/admin";
import { isRefusal } from "@matchtable/rules";
import { Api, ApiError } from "./api.ts";
import { refusal } from "./refusals.ts";

const TIMEOUT_MS = 30_000;
/** For what goes through the whole store. */
const LONG_TIMEOUT_MS = 3_600_000;

/** The operator's routes. A code may be a table's or a party's. Every method rejects with `ApiError`. */
export class AdminApi {
  /** Ends in a slash. */
  readonly url: string;
  readonly #token: string;

  constructor(url: string, token: string) {
    this.url = new Api(url).url;
    this.#token = token;
  }

  health(): Promise<Health> {
    return this.#call("GET", "health");
  }

  /** One page. It goes on past pages that are empty. */
  async tables({ status, q = "", after = "" }: TableListQuery = {}): Promise<TableList> {
    const query = new URLSearchParams({ status: status ?? "", q, after });
    const page = await this.#call<TableList>("GET", `tables?${query}`);
    return page.tables.length === 0 && page.next ? this.tables({ status, q, after: page.next }) : page;
  }

  show(code: string): Promise<TableDetail> {
    return this.#byCode("GET", code);
  }

  close(code: string): Promise<object> {
    return this.#byCode("POST", code, "/close");
  }

  erase(code: string): Promise<Erased> {
    return this.#byCode("DELETE", code);
  }

  announce(body: AnnounceBody): Promise<object> {
    return this.#call("POST", "announce", body);
  }

  withdrawAnnouncement(): Promise<object> {
    return this.#call("DELETE", "announce");
  }

  allowNewTables(allowed: boolean): Promise<object> {
    return this.#call("PUT", "new-tables", { allowed });
  }

  /** An SQLite file, whichever database the server uses, and a name for it. */
  async backup(): Promise<{ readonly name: string; readonly content: ReadableStream<Uint8Array> }> {
    return this.#fetch("GET", "backup", undefined, async (response) => ({
      name: /filename="?([\w.-]+)/.exec(response.headers.get("content-disposition") ?? "")?.[1] as string,
      content: response.body as ReadableStream<Uint8Array>,
    }));
  }

  async #byCode<Answer>(method: string, code: string, rest = ""): Promise<Answer> {
    // Anything else, such as an empty text or two dots, would name another route.
    const path = (parseCode(code) ?? "-") + rest;
    try {
      return await this.#call(method, `tables/${path}`);
    } catch (error) {
      if ((error as ApiError).params?.reason !== "party") throw error;
      return this.#call(method, `parties/${path}`);
    }
  }

  #call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    return this.#fetch(method, path, body, (response) => response.json() as Promise<Answer>);
  }

  async #fetch<Answer>(
    method: string,
    path: string,
    body: object | undefined,
    read: (response: Response) => Promise<Answer>,
  ): Promise<Answer> {
    let status = 0;
    let answer: unknown;
    try {
      const response = await fetch(`${this.url}api/admin/${path}`, {
        method,
        headers: {
          authorization: `Bearer ${this.#token}`,
          ...(body && { "content-type": "application/json" }),
        },
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(method === "GET" && path !== "backup" ? TIMEOUT_MS : LONG_TIMEOUT_MS),
      });
      if (response.ok) return await read(response);
      status = response.status;
      answer = await response.json();
    } catch {
      // No answer, or a proxy's page in place of ours.
    }
    throw ApiError.from(
      status,
      (isRefusal(answer) && answer.error?.code ? answer : refusal("unreachable", { url: this.url })).error,
    );
  }
}
