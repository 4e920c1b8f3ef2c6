export { Api, ApiError } from "./api.ts";
export type { Heartbeat } from "./connection.ts";
export { randomHex } from "./random-hex.ts";
export { type ClientOptions, type Ending, type Link, type Listener, TableClient } from "./table-client.ts";
