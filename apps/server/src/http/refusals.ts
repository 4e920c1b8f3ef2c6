import { explain } from "@matchtable/protocol";
import { isRefusal, type Refusal, refuse } from "@matchtable/rules";
import type { ErrorRequestHandler } from "express";
import type { ZodType } from "zod";
import type { Services } from "../services.ts";
import { StoreUnavailable } from "../store/shared-store.ts";
import { DamagedLog, SUSPENDED } from "../table/log.ts";
import { STORE_FAILED } from "../table/table.ts";

/** A refusal with any other code is a 409: a fair request that the table's state does not allow. */
const CODES_BY_STATUS: Readonly<Record<number, readonly string[]>> = {
  400: ["bad-request", "bad-options", "name-too-long"],
  401: ["password-required", "wrong-password", "bad-token", "token-required"],
  403: ["table-locked", "spectators-off", "not-host", "no-studying"],
  404: ["no-such-table", "no-such-replay", "not-found"],
  413: ["body-too-large"],
  429: ["too-many-requests", "too-many-tables", "too-many-guesses", "too-many-spectators"],
  500: ["table-suspended", "server-error"],
  503: [
    "store-unavailable",
    "cluster-unavailable",
    "server-full",
    "server-stopping",
    "table-moved",
    "table-busy",
  ],
};

const STATUSES = new Map(
  Object.entries(CODES_BY_STATUS).flatMap(([status, codes]) => codes.map((code) => [code, Number(status)])),
);

export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.error.code);
    this.refusal = refusal;
  }
}

/** Lets a route go on with an answer, or ends it with the refusal. */
export function granted<Value>(answer: Value): Exclude<Value, Refusal> {
  if (isRefusal(answer)) throw new Refused(answer);
  return answer as Exclude<Value, Refusal>;
}

export function parsed<Value>(schema: ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const why = input === undefined ? "Send JSON, with Content-Type: application/json." : explain(result.error);
  throw new Refused(refuse("bad-request", why));
}

export function bodyTooLarge(limit: number): Refusal {
  return refuse("body-too-large", `This request's body can be at most ${limit} bytes.`);
}

function refusalFor(error: unknown): Refusal | undefined {
  if (error instanceof Refused) return error.refusal;
  if (error instanceof StoreUnavailable) return STORE_FAILED;
  const { status, limit } = error as { status?: number; limit?: number };
  if (status === 413 && limit) return bodyTooLarge(limit);
  // The parser's own message would quote the body back.
  return status && status < 500
    ? refuse("bad-request", "The request's address or JSON could not be read.")
    : undefined;
}

export function answerErrors({ log, metrics }: Services): ErrorRequestHandler {
  return (err: unknown, request, response, _next) => {
    let refusal = refusalFor(err);
    if (!refusal) {
      log.error({ err }, "a request failed");
      refusal =
        err instanceof DamagedLog
          ? SUSPENDED
          : refuse("server-error", "The server failed. Try again in a moment.");
    }
    metrics?.refusals.inc({ code: refusal.error.code });
    if (response.headersSent) request.socket.destroy();
    else response.status(STATUSES.get(refusal.error.code) ?? 409).json(refusal);
  };
}
