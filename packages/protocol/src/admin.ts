/** The operator's routes. Times are wall-clock milliseconds. */
import { GAME_IDS } from "@matchtable/rules";
import * as z from "zod";
import { ADMIN_LIMITS, LISTED_STATUSES } from "./admin-limits.ts";
import { REACTIONS } from "./intents.ts";
import { lineSchema } from "./text.ts";

export * from "./admin-limits.ts";

const unlessEmpty = (text: unknown): unknown => text || undefined;

export const tableListQuerySchema = z.object({
  status: z.preprocess(unlessEmpty, z.enum(LISTED_STATUSES).optional()),
  q: z.string().max(ADMIN_LIMITS.searchLength).optional().describe("Part of a code or of a name"),
  after: z
    .preprocess(
      unlessEmpty,
      z
        .string()
        .regex(/^\d{1,15}-\w{1,64}$/, "Expected a page's next")
        .optional(),
    )
    .describe("The `next` of the page before"),
});

export const listedTableSchema = z.object({
  code: z.string(),
  kind: z.enum(["table", "party"]),
  game: z.enum(GAME_IDS).optional().describe("Absent if the log cannot be read"),
  status: z.enum(LISTED_STATUSES),
  closed: z.boolean().describe("The operator has closed it"),
  party: z.string().optional().describe("The party that made this table"),
  people: z.array(z.string()).describe("The names of the people who have a place there"),
  connected: z.int(),
  lastUsed: z.int(),
});

export const tableListSchema = z.object({
  tables: z.array(listedTableSchema).describe("Tables and parties, last used first"),
  next: z.string().optional().describe("Present while there may be more, even after an empty page"),
});

export const tableDetailSchema = listedTableSchema.extend({
  people: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      role: z.enum(["player", "spectator"]),
      host: z.boolean().describe("The host, or a party's organiser"),
      connected: z.boolean(),
    }),
  ),
  formerNames: z.array(z.string()).describe("Names that are still in its log, and that nobody there has now"),
  chat: z
    .array(
      z.object({
        seq: z.int(),
        name: z.string(),
        channel: z.enum(["players", "spectators"]),
        text: z.string().optional(),
        reaction: z.enum(REACTIONS).optional(),
      }),
    )
    .describe("The lines that the table still shows, or a party's latest announcements"),
  tables: z.array(z.string()).describe("The codes of a party's tables, of every round"),
});

export const erasedSchema = z.object({
  ok: z.literal(true),
  erased: z.array(z.string()).describe("Its code, and those of a party's tables"),
  cleared: z.boolean().describe("False if some bytes are left for the next sweep, as during a backup"),
});

export const announceBodySchema = z.object({
  text: lineSchema.refine(
    (text) => [...text].length <= ADMIN_LIMITS.announcementLength,
    `Can have at most ${ADMIN_LIMITS.announcementLength} characters`,
  ),
  minutes: z.int().min(1).max(ADMIN_LIMITS.announcementMinutes).default(60).describe("How long it stays up"),
});

export const newTablesBodySchema = z.object({ allowed: z.boolean() });

export const doneSchema = z.object({ ok: z.literal(true) });

const activitySchema = z.object({
  people: z.int(),
  tables: z.int().describe("Tables and parties that have someone connected"),
  moves: z.int(),
  medianMs: z.number().optional().describe("Half of the moves took at most this long"),
  p99Ms: z.number().optional().describe("99 in 100 did. Either is 1001 where it is over a second"),
});

export const healthSchema = z.object({
  now: activitySchema.describe("Its moves are those of the last five minutes"),
  history: z.array(activitySchema.extend({ at: z.int() })).describe("A minute each, oldest first"),
  processes: z.array(
    z.object({ id: z.string(), version: z.string(), startedAt: z.int(), newTables: z.boolean() }),
  ),
  store: z.object({
    kind: z.enum(["sqlite", "postgres"]),
    ok: z.boolean().describe("It can take a move"),
    bytes: z.int().optional(),
    freeBytes: z.int().optional().describe("On its disk. Unknown for PostgreSQL"),
    lastBackupAt: z.int().optional().describe("With BACKUP_DIR, or 0 if there is none yet"),
  }),
  version: z.string(),
  clusterOk: z.boolean().describe("False while Redis is away, when the figures are one process's"),
  newTables: z.boolean().describe("Every process allows them"),
  announcement: z.object({ id: z.string(), text: z.string(), until: z.int() }).optional(),
});

export type TableListQuery = Partial<z.output<typeof tableListQuerySchema>>;
export type ListedTable = z.output<typeof listedTableSchema>;
export type TableList = z.output<typeof tableListSchema>;
export type TableDetail = z.output<typeof tableDetailSchema>;
export type Erased = z.output<typeof erasedSchema>;
export type AnnounceBody = z.input<typeof announceBodySchema>;
export type Activity = z.output<typeof activitySchema>;
export type Health = z.output<typeof healthSchema>;

/** How a request reached the server, for `matchtable doctor`. Anyone may ask. */
export const arrivalSchema = z.object({
  address: z.string().describe("The sender's, as the limits see it"),
  forwarded: z.int().describe("How many addresses X-Forwarded-For had"),
  trusted: z.int().describe("How many of them TRUST_PROXY lets the server believe"),
  process: z.string(),
  publicUrl: z.string().optional(),
  publicAddress: z.string().optional(),
});

export type Arrival = z.output<typeof arrivalSchema>;

/** A WebSocket here is sent the process's id, and closed. The path is shaped like a table's, to take the same route. */
export const SOCKET_CHECK_PATH = "doctor/socket";
