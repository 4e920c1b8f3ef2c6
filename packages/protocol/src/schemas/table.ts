import { schema, t } from "@colyseus/schema";
import { GAME_IDS } from "@matchtable/rules";
import type { TableInfo } from "../snapshot.ts";
import { gameSchemas } from "./registry.ts";
import type { Carrying } from "./shape.ts";

// Assigning a new root to a room corrupts its clients, so one root has an optional field for every game.
// The casts keep those computed fields out of the static type, which is checked against TableInfo.
const boards = Object.fromEntries(
  GAME_IDS.map((id) => [id, t.ref(gameSchemas[id].board).optional()]),
) as object;
const secrets = Object.fromEntries(
  GAME_IDS.map((id) => [id, t.ref(gameSchemas[id].secret).optional().view()]),
) as object;

const SeatSchema = schema(
  {
    member: t.string().optional(),
    name: t.string(),
    bot: t.string().optional(),
    connected: t.boolean(),
    standIn: t.boolean(),
    contributed: t.boolean(),
    resigned: t.boolean(),
    muted: t.boolean(),
    asks: t.string().optional(),
    playedFor: t.number(),
    ...secrets,
  },
  "Seat",
);

const SettingsSchema = schema(
  {
    turnSeconds: t.number(),
    standIns: t.boolean(),
    locked: t.boolean(),
    allowSpectators: t.boolean(),
    chat: t.string(),
    keepHost: t.boolean(),
    nicknames: t.boolean(),
    slow: t.boolean(),
  },
  "Settings",
);
const PackSchema = schema({ id: t.string().optional(), title: t.string(), pairs: t.number() }, "Pack");
const WatcherSchema = schema({ member: t.string(), name: t.string(), muted: t.boolean() }, "Watcher");
const PauseSchema = schema({ at: t.number(), by: t.string().optional() }, "Pause");
const SeatRequestSchema = schema({ id: t.string(), seat: t.number() }, "SeatRequest");
const WinsSchema = schema({ member: t.string().optional(), name: t.string(), count: t.number() }, "Wins");
const PlayedSchema = schema({ replay: t.string(), game: t.string(), winners: t.array("number") }, "Played");
const TallySchema = schema(
  { wins: t.array(WinsSchema), played: t.number(), matches: t.array(PlayedSchema) },
  "Tally",
);
const ResultSchema = schema(
  { scores: t.array("number"), winners: t.array("number"), reason: t.string().optional() },
  "Result",
);
const PartySchema = schema({ code: t.string(), round: t.number(), withheld: t.boolean() }, "Party");
const PracticeSchema = schema(
  { at: t.number(), seat: t.number(), real: t.ref(ResultSchema).optional(), guided: t.boolean().optional() },
  "Practice",
);
const AnnouncementSchema = schema({ id: t.string(), text: t.string() }, "Announcement");

const Root = schema(
  {
    code: t.string(),
    game: t.string(),
    status: t.string(),
    seq: t.number(),
    turn: t.number(),
    host: t.string(),
    options: t.string(),
    settings: t.ref(SettingsSchema),
    pack: t.ref(PackSchema).optional(),
    commitment: t.string(),
    seats: t.array(SeatSchema),
    spectators: t.number(),
    watchers: t.array(WatcherSchema),
    awaiting: t.array("number"),
    deadline: t.number().optional(),
    paused: t.boolean(),
    pause: t.ref(PauseSchema).optional(),
    abandoned: t.boolean(),
    seatRequests: t.array(SeatRequestSchema),
    removed: t.number(),
    tally: t.ref(TallySchema),
    result: t.ref(ResultSchema).optional(),
    replay: t.string().optional(),
    suspended: t.boolean(),
    party: t.ref(PartySchema).optional(),
    becameParty: t.string().optional(),
    eventCount: t.number().optional(),
    practice: t.ref(PracticeSchema).optional(),
    serverAnnouncement: t.ref(AnnouncementSchema).optional(),
    ...boards,
  },
  "Table",
);

export const TableSchema: Carrying<typeof Root, TableInfo> = Root;

export type TableSchema = InstanceType<typeof Root>;
