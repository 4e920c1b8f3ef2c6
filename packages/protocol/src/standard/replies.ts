/** The schemas of the replies whose types are written as interfaces. One that lacks a field of its interface does not compile. */
import { GAME_IDS, packSchema, type Refusal } from "@matchtable/rules";
import * as z from "zod";
import { HOST_ASKS } from "../intents.ts";
import type { ServerAnnouncement } from "../messages.ts";
import type * as Party from "../party.ts";
import { partyFormatSchema, partySettingsSchema } from "../party.ts";
import type { Practice, Report, ReportedPair, ReportedPerson } from "../report.ts";
import type * as Routes from "../routes.ts";

function objectOf<Type>(fields: { [Name in keyof Required<Type>]: z.ZodType<Type[Name]> }): z.ZodType<Type> {
  return z.object(fields as z.ZodRawShape) as z.ZodType as z.ZodType<Type>;
}

const [text, whole, flag] = [z.string(), z.int(), z.boolean()];
const anyObject = z.looseObject({});
const game = z.enum(GAME_IDS);
const tableStatus = z.enum(["lobby", "playing", "finished"]);
const credentials = { code: text, token: text };
const serverAnnouncement = objectOf<ServerAnnouncement>({ id: text, text });

const cause = {
  code: text.describe("Stable, and in kebab case"),
  message: text.describe("English, for a person"),
  params: z
    .record(text, z.union([text, z.number()]))
    .optional()
    .describe("What a translation needs"),
};

export const refusalSchema = objectOf<Refusal>({
  error: objectOf<Refusal["error"]>({ ...cause, inner: z.looseObject(cause).optional() }),
});

export const reservationSchema = objectOf<Routes.Reservation>({
  name: text,
  sessionId: text,
  roomId: text,
  processId: text.optional(),
  publicAddress: text.optional(),
});

export const admissionSchema = objectOf<Routes.Admission>({ ...credentials, reservation: reservationSchema });

export const seatRequestAnswerSchema = objectOf<Routes.SeatRequestAnswer>({
  status: z.enum(["waiting", "no-host", "granted", "declined"]),
  id: text,
});

export const tableSummarySchema = objectOf<Routes.TableSummary>({
  code: text,
  game,
  status: tableStatus,
  seats: z.array(
    objectOf<Routes.TableSummary["seats"][number]>({ name: text, bot: flag, away: flag, host: flag }),
  ),
  spectators: whole,
  maxSeats: whole,
  locked: flag,
  allowSpectators: flag,
  nicknames: flag,
  paused: flag,
  turn: whole,
  awaiting: z.array(whole),
  slow: flag,
  dueAt: z.number().optional(),
  seat: whole.optional(),
  party: text.optional(),
  closed: z.literal(true).optional(),
});

export const serverInfoSchema = objectOf<Routes.ServerInfo>({
  publicUrl: text.optional(),
  passwordRequired: flag,
  push: flag.optional(),
  newTablesOff: z.literal(true).optional(),
  announcement: serverAnnouncement.optional(),
  limits: objectOf<Routes.ServerInfo["limits"]>({ nameLength: whole, chatLength: whole }),
  packs: z.array(z.object({ id: text, title: text, pairs: whole })),
});

export const rewindPageSchema = objectOf<Routes.RewindPage>({
  total: whole,
  from: whole,
  rounds: z.array(whole),
  frames: z.array(
    objectOf<Routes.RewindFrame>({
      at: whole,
      board: anyObject,
      awaiting: z.array(whole),
      events: z.array(z.looseObject({ type: text })),
      secrets: z.array(anyObject).optional(),
    }),
  ),
});

export const storedSchema = z.object({ seq: whole });

const tryCounts = { right: whole, wrong: whole, passed: whole };

export const reportSchema = objectOf<Report>({
  title: text.optional(),
  rounds: whole,
  pairs: z.array(
    objectOf<ReportedPair>({
      name: text,
      meaning: text,
      ...tryCounts,
      people: whole,
      missedBy: whole,
      confusedWith: z.array(z.object({ meaning: text, count: whole })),
    }),
  ),
  people: z.array(objectOf<ReportedPerson>({ id: text, name: text, ...tryCounts, missed: z.array(whole) })),
});

export const practiceSchema = objectOf<Practice>({ game, options: anyObject, pack: packSchema });

export const credentialsSchema = objectOf<Party.Credentials>(credentials);

export const partyAdmissionSchema = objectOf<Party.PartyAdmission>({ ...credentials, id: text });

const standing = objectOf<Party.PartyStanding>({ id: text, name: text, points: z.number(), rank: whole });

const tableProgress = objectOf<Party.TableProgress>({
  code: text,
  number: whole,
  status: tableStatus,
  paused: flag,
  slow: flag,
  done: z.number(),
  seats: z.array(
    objectOf<Party.SeatProgress>({
      name: text,
      score: whole.optional(),
      done: z.number().optional(),
      state: z.enum(["here", "offline", "left", "bot"]),
      awaited: flag,
      asks: z.enum(HOST_ASKS).optional(),
    }),
  ),
});

const partyPlace = objectOf<Party.PartyPlace>({
  id: text,
  name: text,
  organiser: flag,
  playing: flag,
  standing: standing.optional(),
  gained: z.number().optional(),
  table: z.object({ ...credentials, number: whole, status: tableStatus }).optional(),
  hostToken: text.optional(),
});

export const partySummarySchema = objectOf<Party.PartySummary>({
  ...partyFormatSchema.shape,
  code: text,
  game,
  options: anyObject,
  pack: z.object({ id: text.optional(), title: text, pairs: whole }).optional(),
  settings: partySettingsSchema,
  status: z.enum(["gathering", "playing", "between", "finished"]),
  round: whole,
  paused: flag,
  commitment: text.optional(),
  withheld: flag,
  endsAt: z.number().optional(),
  serverAnnouncement: serverAnnouncement.optional(),
  announcement: z.object({ seq: whole, text }).optional(),
  counts: z.object({ people: whole, standings: whole, tables: whole, tablesInPlay: whole }),
  people: z.array(z.object({ id: text, name: text })),
  tables: z.array(z.object({ code: text, status: tableStatus, people: z.array(text.nullable()) })),
  standings: z.array(standing),
  progress: z.array(tableProgress),
  gained: z.record(text, z.number()),
  offline: z.array(text).optional(),
  unapproved: z.array(text).optional(),
  you: partyPlace.optional(),
  seat: credentialsSchema.optional(),
});

const roundSeat = z.object({
  id: text.nullable(),
  name: text.optional(),
  score: whole.optional(),
  points: z.number(),
});

export const partyRoundsSchema = z.object({
  rounds: z.array(
    objectOf<Party.PartyRound>({
      round: whole,
      game,
      commitment: text.optional(),
      tables: z.array(z.object({ code: text, replay: text.optional(), seats: z.array(roundSeat) })),
    }),
  ),
});
