import { httpStatusOf, parse, refusal } from "@matchtable/protocol";
import { isRefusal, type Refusal } from "@matchtable/rules";
import type { ErrorRequestHandler } from "express";
import type { ZodType } from "zod";
import type { Services } from "../services.ts";
import { StoreUnavailable } from "../store/shared-store.ts";
import { DamagedLog } from "../store/store.ts";

/** Thrown by a route to answer with a refusal. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(answer: Refusal) {
    super(answer.error.code);
    this.refusal = answer;
  }
}

/** Lets a route go on with an answer, or ends it with the refusal. */
export function orThrow<Value>(answer: Value): Exclude<Value, Refusal> {
  if (isRefusal(answer)) throw new Refused(answer);
  return answer as Exclude<Value, Refusal>;
}

export function parsed<Value>(schema: ZodType<Value>, input: unknown): Exclude<Value, Refusal> {
  return orThrow(input === undefined ? refusal("bad-request.not-json") : parse(schema, input, "bad-request"));
}

function expectedRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refused) return error.refusal;
  if (error instanceof StoreUnavailable) return refusal("store-unavailable");
  const { status, limit } = error as { status?: number; limit?: number };
  if (status === 413 && limit) return refusal("body-too-large", { limit });
  // The parser's own message would quote the body back.
  return status && status < 500 ? refusal("bad-request.unreadable") : undefined;
}

export function answerErrors({ log, metrics }: Services): ErrorRequestHandler {
  return (err: unknown, request, response, _next) => {
    const expected = expectedRefusal(err);
    if (!expected) log.error({ err }, "a request failed");
    const answer = expected ?? refusal(err instanceof DamagedLog ? "table-suspended" : "server-error");
    if (
      answer === refusal("token-required.admin") &&
      (request.get("authorization") ?? request.get("x-admin-token"))
    )
      log.warn({ from: request.ip }, "wrong admin token");
    metrics?.refusals.inc({ code: answer.error.code });
    if (response.headersSent) request.socket.destroy();
    else response.status(httpStatusOf(answer.error.code)).json(answer);
  };
}
