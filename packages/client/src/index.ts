export type {
  Admission,
  ChatLine,
  CreateBody,
  JoinBody,
  Reply,
  TableIntentInput,
  TableSnapshot,
  TableSummary,
} from "@matchtable/protocol";
export type { Credentials, PartyInfo, PartyIntent, PartyPlace } from "@matchtable/protocol/party";
export { Api, ApiError, type ReportSource } from "./api.ts";
export type { Heartbeat } from "./connection.ts";
export { PartyClient, type PartyReply } from "./party-client.ts";
export { randomHex } from "./random-hex.ts";
export type { Ending, Link, Listener } from "./socket-client.ts";
export { type ClientOptions, TableClient } from "./table-client.ts";
