export { Api, ApiError, type ReportSource } from "./api.ts";
export type { Heartbeat } from "./connection.ts";
export { PartyClient, type PartyReply } from "./party-client.ts";
export { randomHex } from "./random-hex.ts";
export type { Ending, Link, Listener } from "./socket-client.ts";
export { type ClientOptions, TableClient } from "./table-client.ts";
