import { REPORT_LIMITS, type Report, reportQuerySchema } from "@matchtable/protocol";
import { games } from "@matchtable/rules/games";
import { type Request, Router } from "express";
import { LRUCache } from "lru-cache";
import { forEachInSlices } from "../background.ts";
import { jsonOf } from "../json-pieces.ts";
import type { RoomCache } from "../placement/room-cache.ts";
import { csvOf } from "../report/csv.ts";
import { type MatchTries, triesIn } from "../report/match-tries.ts";
import { type NameOf, practiceFor, reportOn } from "../report/report.ts";
import type { Services } from "../services.ts";
import type { MatchSummary } from "../table/log/match-summary.ts";
import { type AddressLimits, COST } from "./address-limits.ts";
import { bearerHash, codeOf, partyAsker, tableAsker } from "./ask-by-code.ts";
import { orThrow, parsed } from "./errors.ts";
import { partyBearer } from "./parties.ts";

/** Its size is counted in tries. */
const CACHE = { maxSize: 300_000, ttl: 600_000, ttlAutopurge: true, ignoreFetchAbort: true };
const TRIES_AN_EMPTY_MATCH = 30;

/** What a report is about: the replay ids of each round, oldest first, and what its people are called. */
interface Subject {
  readonly rounds: readonly (readonly string[])[];
  readonly nameOf: NameOf;
}

export function reportRoutes({ store, operator }: Services, rooms: RoomCache, limits: AddressLimits): Router {
  const askTable = tableAsker(rooms, limits);
  const askParty = partyAsker(rooms, limits);
  const cache = new LRUCache<string, MatchTries>({
    ...CACHE,
    sizeCalculation: ({ tries }) => tries.length + TRIES_AN_EMPTY_MATCH,
    fetchMethod: async (id) => {
      const log = await store.loadMatch(id);
      const tries = log && (await triesIn(store, log));
      return (await store.hasMatch(id)) ? tries : undefined;
    },
  });
  operator.caches.push(cache);

  async function table(request: Request): Promise<Subject> {
    const { members } = await askTable(request, "reportMembers", bearerHash(request), true);
    const names = new Map(members.map(({ id, name }) => [id, name]));
    const rounds: string[][] = [];
    await forEachInSlices(await store.matchesOf(codeOf(request)), ({ replayId, summary }) => {
      if (!summary || games[(JSON.parse(summary) as MatchSummary).game].usesPack) rounds.push([replayId]);
    });
    return { rounds: rounds.slice(-REPORT_LIMITS.matches), nameOf: (id, then) => names.get(id) ?? then };
  }

  async function party(request: Request): Promise<Subject> {
    const ended = await askParty(
      request,
      "partyRounds",
      { ...partyBearer(request), organiserOnly: true },
      true,
    );
    const tables = ended.rounds.filter(({ game }) => games[game].usesPack).map((round) => round.tables);
    // A seat has no name once its person has been removed.
    const names = new Map(tables.flat().flatMap(({ seats }) => seats.map(({ id, name }) => [id, name])));
    return {
      rounds: tables.map((round) => round.flatMap(({ replay }) => replay ?? [])),
      nameOf: (id) => names.get(id),
    };
  }

  async function report(request: Request, subjectOf: typeof table): Promise<[Report, latest?: MatchTries]> {
    limits.request(request, COST.report);
    const { rounds, nameOf } = await subjectOf(request);
    const { scope } = parsed(reportQuerySchema, request.query);
    const read: MatchTries[][] = [];
    for (const ids of scope === "latest" ? rounds.slice(-1) : rounds) {
      const matches: MatchTries[] = [];
      for (const id of ids) {
        limits.request(request);
        // The store is asked every time, since any process may have erased the match.
        const match = (await store.hasMatch(id)) && (await cache.fetch(id));
        if (match) matches.push(match);
      }
      if (matches.length > 0) read.push(matches);
    }
    return [await reportOn(read, nameOf), read.at(-1)?.at(-1)];
  }

  const router = Router();
  for (const [path, subjectOf] of Object.entries({ tables: table, parties: party })) {
    router.get(`/${path}/:code/report`, async (request, response) => {
      const { format, of } = parsed(reportQuerySchema, request.query);
      const [whole] = await report(request, subjectOf);
      if (format === "csv") response.attachment(`report-${of}.csv`);
      else response.type("json");
      await forEachInSlices(format === "csv" ? csvOf(whole, of) : jsonOf(whole), (piece) =>
        response.write(piece),
      );
      response.end();
    });
    router.get(`/${path}/:code/report/practice`, async (request, response) => {
      response.json(orThrow(practiceFor(...(await report(request, subjectOf)))));
    });
  }
  return router;
}
