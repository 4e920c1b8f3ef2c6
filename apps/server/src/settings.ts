import * as z from "zod";

const whole = (fallback: number, min = 1, max = 2 ** 31 - 1): z.ZodDefault<z.ZodCoercedNumber> =>
  z.coerce.number("Expected a number").int("Expected a whole number").min(min).max(max).default(fallback);

const amount = (fallback: number, max: number): z.ZodDefault<z.ZodCoercedNumber> =>
  z.coerce.number("Expected a number").min(0).max(max).default(fallback);

const address = (protocol: RegExp, example: string): z.ZodURL =>
  z.url({ protocol, error: `Expected an address such as ${example}` });

/** Those of Chrome, Firefox, Safari and Edge. */
const PUSH_SERVICES = "fcm.googleapis.com,*.push.services.mozilla.com,*.push.apple.com,*.notify.windows.com";
const PUSH_HOST = /^((\*\.)?[\w.-]+|\[[\da-f:]+\])(:\d+)?$/i;

/** The hosts in PUSH_HOSTS. */
export function hostsIn(list: string): string[] {
  return list.toLowerCase().match(/[^\s,]+/g) ?? [];
}

/** Every setting, by its name in the environment. The descriptions are `matchtable serve --help`. */
export const settingsShape = {
  PORT: whole(2567, 0, 65_535).describe("port to listen on; 0 picks a free one"),
  HOST: z.string().optional().describe("address to listen on (default: all interfaces)"),
  DATA_DIR: z.string().default("./data").describe("folder that holds the SQLite file"),
  PUBLIC_URL: address(/^https?$/, "https://example.org/games/")
    .transform((text) => new URL(new URL(text).pathname.replace(/\/*$/, "/"), text).href)
    .optional()
    .describe("address in invitations; may have a path"),
  SERVER_PASSWORD: z.string().optional().describe("needed to create a table"),
  ADMIN_TOKEN: z
    .string()
    .optional()
    .describe("turns on the console and /metrics, and passes the per-address limits"),
  TRUST_PROXY: z
    .string()
    .optional()
    .describe("as in express: true, a number of hops, or addresses and subnets"),
  DATABASE_URL: address(/^postgres(ql)?$/, "postgres://user:password@host/database")
    .optional()
    .describe("PostgreSQL, in place of SQLite"),
  REDIS_URL: address(/^rediss?$/, "redis://host:6379")
    .optional()
    .describe("Redis, for more than one process"),
  PUBLIC_ADDRESS: z
    .string()
    .regex(/^(\[[\da-f:]+\]|[\w.-]+)(:\d+)?(\/[\w./-]*)?$/i, "Expected host:port[/path], with no scheme")
    .optional()
    .describe("this process's own host:port[/path], for more than one process"),
  PUSH_HOSTS: z
    .string()
    .refine(
      (list) => hostsIn(list).every((host) => PUSH_HOST.test(host)),
      "Expected hosts such as push.example.org,*.example.net, with no scheme",
    )
    .default(PUSH_SERVICES)
    .describe("push services that notifications may go to; empty turns them off"),
  PUSH_CONTACT: address(/^(https|mailto)$/, "mailto:you@example.org")
    .optional()
    .describe("where a push service can reach you (default: PUBLIC_URL)"),
  LOG_LEVEL: z
    .enum(["fatal", "error", "warn", "info", "debug", "trace", "silent"])
    .default("info")
    .describe("pino's log level"),

  STAND_IN_SECONDS: amount(30, 86_400).describe(
    "absence before a bot plays for a person, or their seat can go to someone else",
  ),
  HOST_GRACE_SECONDS: amount(90, 86_400).describe("absence before hosting passes on"),
  BOT_PACE: amount(1, 10).describe("multiplies the bots' pauses; 0 removes them"),
  LOBBY_EXPIRY_HOURS: whole(24).describe("disuse before a table that never started a match is deleted"),
  RETENTION_DAYS: whole(0, 0).describe(
    "disuse before a played table and its replays are deleted; 0 keeps them",
  ),
  BACKUP_DIR: z.string().optional().describe("folder for scheduled backups; without it there are none"),
  BACKUP_HOURS: z.coerce
    .number("Expected a number")
    .positive()
    .default(24)
    .describe("time between scheduled backups"),
  BACKUP_KEEP: whole(7).describe("how many scheduled backups to keep"),

  MAX_MESSAGE_BYTES: whole(16_384, 4096).describe("size of one socket message"),
  MAX_INTENTS_PER_SECOND: whole(100, 50).describe("messages a second on one socket"),
  MAX_INTENTS_PER_MATCH: whole(50_000).describe("accepted intents from one person in one match"),
  MAX_LOG_BYTES: whole(32_000_000).describe("size of one match's log, past which only play goes on"),
  MAX_CHATS_PER_MINUTE: whole(30).describe("chat lines and reactions from one person"),
  MAX_BODY_BYTES: whole(16_384, 1024).describe("size of an HTTP body"),
  MAX_PACK_BYTES: whole(10_000_000).describe("size of an uploaded pack, as JSON"),
  MAX_NAME_LENGTH: whole(40, 1, 200).describe("characters in a name"),
  MAX_CHAT_LENGTH: whole(300, 1, 1000).describe("characters in a chat line"),
  MAX_REQUESTS_PER_SECOND: whole(200).describe("API requests from one address, averaged over 20 s"),
  MAX_TABLES_PER_ADDRESS: whole(1000).describe("tables created from one address in an hour"),
  MAX_TABLES: whole(10_000).describe("tables in use at once in this process"),
  MAX_SPECTATORS: whole(1000).describe("spectators at one table"),
  MAX_PARTY_SIZE: whole(300).describe("people in one party"),
  MAX_TABS: whole(5).describe("sockets for one person at one table"),
  MAX_QUEUED_BYTES: whole(4_000_000, 1024).describe("bytes waiting for a client that reads too slowly"),
  MAX_WRONG_GUESSES: whole(200).describe(
    "wrong codes from one address in an hour, and likewise old seat links, passwords and admin tokens",
  ),
};

const settingsSchema = z
  .object(settingsShape)
  .refine((settings) => !settings.REDIS_URL || settings.DATABASE_URL, {
    path: ["REDIS_URL"],
    error: "Several processes need a shared store, so set DATABASE_URL too",
  });

export type Settings = Readonly<z.output<typeof settingsSchema>>;

/** A reason why the server cannot start, in one plain line that names the setting to change. */
export class StartError extends Error {
  override readonly name = "StartError";
}

/** An empty value counts as unset, since that is how compose files pass on a missing variable. PUSH_HOSTS is the exception. */
export function readSettings(environment: Readonly<Record<string, string | undefined>>): Settings {
  const parsed = settingsSchema.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([name, value]) => value || name === "PUSH_HOSTS")),
  );
  if (parsed.success) return parsed.data;
  throw new StartError(
    parsed.error.issues.map(({ path, message }) => `${String(path[0])}: ${message}.`).join(" "),
  );
}
