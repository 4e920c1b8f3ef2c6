import { parseCode, refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import type { Request } from "express";
import type { RoomCache } from "../placement/room-cache.ts";
import { type Answer, askTable, type Details, type RequestName } from "../room/tables.ts";
import { hashToken } from "../secrets.ts";
import { type AddressLimits, bearerOf } from "./address-limits.ts";
import { orThrow } from "./errors.ts";

/** Asks the table in a request's address, and throws any refusal. See `AddressLimits.lookUp` for `provesToken`. */
export type AskTable = <Name extends RequestName>(
  request: Request,
  name: Name,
  details: Details<Name>,
  provesToken: boolean,
) => Promise<Exclude<Answer<Name>, Refusal>>;

/** Empty if it is not a code. */
export function codeOf(request: Request): string {
  return parseCode(String(request.params.code)) ?? "";
}

export function bearerHash(request: Request): { readonly tokenHash?: string } {
  const token = bearerOf(request);
  return { tokenHash: token && hashToken(token) };
}

export function tableAsker(rooms: RoomCache, limits: AddressLimits): AskTable {
  return async (request, name, details, provesToken) => {
    const code = codeOf(request);
    const lookUp = async (): Promise<Answer<typeof name>> =>
      code ? askTable(rooms, code, name, details) : refusal("no-such-table");
    return orThrow((await limits.lookUp(request, provesToken, lookUp)) as Answer<typeof name>);
  };
}
