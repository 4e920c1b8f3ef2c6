import { packSchema } from "@matchtable/rules";
import { recordSchema as matchRecordSchema } from "@matchtable/rules/replay";
import type * as z from "zod";
import {
  announceBodySchema,
  arrivalSchema,
  doneSchema,
  erasedSchema,
  healthSchema,
  newTablesBodySchema,
  tableDetailSchema,
  tableListQuerySchema,
  tableListSchema,
} from "../admin.ts";
import { ownMatchesSchema } from "../own-matches.ts";
import { createPartyBodySchema, joinPartyBodySchema, partyIntentBodySchema } from "../party.ts";
import { pushKeySchema, seenBodySchema, subscriptionSchema, unsubscribeBodySchema } from "../push.ts";
import { reportQuerySchema } from "../report.ts";
import { createBodySchema, joinBodySchema, rewindQuerySchema, seatRequestBodySchema } from "../routes.ts";
import {
  admissionSchema,
  credentialsSchema,
  partyAdmissionSchema,
  partyRoundsSchema,
  partySummarySchema,
  practiceSchema,
  reportSchema,
  reservationSchema,
  rewindPageSchema,
  seatRequestAnswerSchema,
  serverInfoSchema,
  storedSchema,
  tableSummarySchema,
} from "./replies.ts";

/** One schema under its variable's name, as in `{ admissionSchema }`, which the document calls `Admission`. */
export type Named = Readonly<Record<string, z.ZodType>>;

export interface Route {
  readonly id: string;
  readonly does: string;
  /** What goes in `Authorization: Bearer`. */
  readonly bearer?: "token" | "optional token" | "admin";
  readonly query?: z.ZodObject;
  readonly body?: Named;
  /** Absent: 200. */
  readonly status?: 201;
  readonly reply?: Named;
  /** The media type of a reply that is not JSON. */
  readonly file?: string;
}

type Routes = Readonly<Record<`${"GET" | "POST" | "PUT" | "DELETE"} /${string}`, Route>>;

const done = { doneSchema };
const admin = { bearer: "admin", reply: done } as const;

/** The routes that tables and parties both have. */
function shared(path: string, Kind: "Table" | "Party", leader: string): Routes {
  const [at, operated, kind] = [`api/${path}/{code}`, `api/admin/${path}/{code}`, Kind.toLowerCase()];
  const bearer = "token" as const;
  return {
    [`GET /${at}/pack`]: {
      id: `study${Kind}Pack`,
      does: `The ${kind}'s pack, if the ${leader} allows studying`,
      bearer,
      reply: { packSchema },
    },
    [`PUT /${at}/pack`]: {
      id: `upload${Kind}Pack`,
      does: `Use the ${leader}'s own pack`,
      bearer,
      body: { packSchema },
      reply: { storedSchema },
    },
    [`GET /${at}/report`]: {
      id: `get${Kind}Report`,
      does: `What people got right and wrong, for the ${leader}`,
      bearer,
      query: reportQuerySchema,
      reply: { reportSchema },
      file: "text/csv",
    },
    [`GET /${at}/report/practice`]: {
      id: `get${Kind}Practice`,
      does: "The terms of a match on the missed pairs",
      bearer,
      query: reportQuerySchema.pick({ scope: true }),
      reply: { practiceSchema },
    },
    [`GET /${operated}`]: {
      ...admin,
      id: `show${Kind}`,
      does: `A ${kind}'s people and chat`,
      reply: { tableDetailSchema },
    },
    [`POST /${operated}/close`]: {
      ...admin,
      id: `close${Kind}`,
      does: `End a ${kind}'s play and send everyone away`,
    },
    [`DELETE /${operated}`]: {
      ...admin,
      id: `erase${Kind}`,
      does: `Erase a ${kind} with its replays`,
      reply: { erasedSchema },
    },
  };
}

/** Every route of the server. `apps/server/test/openapi.test.ts` holds the two to each other. */
export const ROUTES: Routes = {
  "GET /healthz": { id: "checkHealth", does: "Whether the process can serve", reply: done },
  "GET /metrics": { id: "getMetrics", does: "Metrics for Prometheus", bearer: "admin", file: "text/plain" },
  "GET /api/info": {
    id: "getInfo",
    does: "The server's limits and built-in packs",
    reply: { serverInfoSchema },
  },
  "GET /api/connection": {
    id: "getConnection",
    does: "How this request reached the server",
    reply: { arrivalSchema },
  },

  "POST /api/tables": {
    id: "createTable",
    does: "Open a table, as its host",
    body: { createBodySchema },
    status: 201,
    reply: { admissionSchema },
  },
  "GET /api/tables/{code}": {
    id: "getTable",
    does: "A table's summary",
    bearer: "optional token",
    reply: { tableSummarySchema },
  },
  "POST /api/tables/{code}/join": {
    id: "joinTable",
    does: "Take a seat, watch, or get a place back",
    body: { joinBodySchema },
    reply: { admissionSchema },
  },
  "POST /api/tables/{code}/seat-requests": {
    id: "requestSeat",
    does: "Ask the host for a seat whose token was lost",
    body: { seatRequestBodySchema },
    reply: { seatRequestAnswerSchema },
  },
  "GET /api/tables/{code}/rewind": {
    id: "rewind",
    does: "Earlier positions of the match in play, for a spectator",
    bearer: "token",
    query: rewindQuerySchema,
    reply: { rewindPageSchema },
  },
  "GET /api/tables/{code}/matches": {
    id: "listOwnMatches",
    does: "The finished matches in which this person had a seat",
    bearer: "token",
    reply: { ownMatchesSchema },
  },
  "GET /api/tables/{code}/replay": {
    id: "getLastReplay",
    does: "The table's last finished match",
    bearer: "optional token",
    reply: { matchRecordSchema },
  },
  "GET /api/replays/{id}": { id: "getReplay", does: "A finished match", reply: { matchRecordSchema } },
  ...shared("tables", "Table", "host"),

  "GET /api/push": {
    id: "getPushKey",
    does: "The key with which a browser subscribes",
    reply: { pushKeySchema },
  },
  "PUT /api/tables/{code}/push": {
    id: "subscribe",
    does: "Notify this browser of its seat's turns",
    bearer: "token",
    body: { subscriptionSchema },
    reply: done,
  },
  "DELETE /api/tables/{code}/push": {
    id: "unsubscribe",
    does: "End one of a seat's subscriptions, or all",
    bearer: "token",
    body: { unsubscribeBodySchema },
    reply: done,
  },
  "POST /api/tables/{code}/push/seen": {
    id: "markSeen",
    does: "Cancel a notification of what is already on screen",
    bearer: "token",
    body: { seenBodySchema },
    reply: done,
  },

  "POST /api/parties": {
    id: "createParty",
    does: "Open a party, as its organiser",
    body: { createPartyBodySchema },
    status: 201,
    reply: { credentialsSchema },
  },
  "GET /api/parties/{code}": {
    id: "getParty",
    does: "A party's people, tables and standings",
    bearer: "optional token",
    reply: { partySummarySchema },
  },
  "POST /api/parties/{code}/join": {
    id: "joinParty",
    does: "Join a party",
    body: { joinPartyBodySchema },
    reply: { partyAdmissionSchema },
  },
  "POST /api/parties/{code}/socket": {
    id: "reservePartySocket",
    does: "Reserve a socket, or with no token a projector's",
    bearer: "optional token",
    reply: { reservationSchema },
  },
  "POST /api/parties/{code}/intents": {
    id: "sendToParty",
    does: "Run a party, or leave it",
    bearer: "token",
    body: { partyIntentBodySchema },
    reply: done,
  },
  "GET /api/parties/{code}/rounds": {
    id: "listRounds",
    does: "The rounds that have ended",
    bearer: "token",
    reply: { partyRoundsSchema },
  },
  ...shared("parties", "Party", "organiser"),

  "GET /api/admin/health": {
    ...admin,
    id: "getHealth",
    does: "Activity, processes and the store",
    reply: { healthSchema },
  },
  "GET /api/admin/tables": {
    ...admin,
    id: "listTables",
    does: "List or search tables and parties",
    query: tableListQuerySchema,
    reply: { tableListSchema },
  },
  "POST /api/admin/announce": {
    ...admin,
    id: "announce",
    does: "Show a message on every page",
    body: { announceBodySchema },
  },
  "DELETE /api/admin/announce": { ...admin, id: "withdrawAnnouncement", does: "Take the message down" },
  "PUT /api/admin/new-tables": {
    ...admin,
    id: "allowNewTables",
    does: "Stop or allow new tables and parties",
    body: { newTablesBodySchema },
  },
  "GET /api/admin/backup": {
    id: "downloadBackup",
    does: "A copy of the store",
    bearer: "admin",
    file: "application/octet-stream",
  },
};
