import { parseCode, refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import type { Request } from "express";
import type { RoomCache } from "../placement/room-cache.ts";
import { askParty } from "../room/parties.ts";
import type { PartyRequests } from "../room/party-room.ts";
import type { TableRequests } from "../room/table-room.ts";
import { askTable } from "../room/tables.ts";
import { hashToken } from "../secrets.ts";
import { type AddressLimits, bearerOf } from "./address-limits.ts";
import { orThrow } from "./errors.ts";

type Answering = Record<string, (subject: never, details: never) => unknown>;

/** Asks the table or party in a request's address, and throws any refusal. See `AddressLimits.lookUp` for `provesToken`. */
type Ask<Requests extends Answering> = <Name extends keyof Requests>(
  request: Request,
  name: Name,
  details: Parameters<Requests[Name]>[1],
  provesToken: boolean,
) => Promise<Exclude<Awaited<ReturnType<Requests[Name]>>, Refusal>>;

type Asker<Requests extends Answering> = (rooms: RoomCache, limits: AddressLimits) => Ask<Requests>;

/** Empty if it is not a code. */
export function codeOf(request: Request): string {
  return parseCode(String(request.params.code)) ?? "";
}

export function bearerHash(request: Request): { readonly tokenHash?: string } {
  const token = bearerOf(request);
  return { tokenHash: token && hashToken(token) };
}

function askerOf<Requests extends Answering>(
  ask: (rooms: RoomCache, code: string, name: never, details: never) => Promise<unknown>,
  missing: Refusal,
): Asker<Requests> {
  return (rooms, limits) => async (request, name, details, provesToken) => {
    const code = codeOf(request);
    const lookUp = async (): Promise<unknown> =>
      code ? ask(rooms, code, name as never, details as never) : missing;
    return orThrow(await limits.lookUp(request, provesToken, lookUp)) as never;
  };
}

export const tableAsker: Asker<TableRequests> = askerOf(askTable, refusal("no-such-table"));
export const partyAsker: Asker<PartyRequests> = askerOf(askParty, refusal("no-such-party"));
