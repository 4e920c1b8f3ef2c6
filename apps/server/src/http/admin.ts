import { refusal } from "@matchtable/protocol";
import {
  announceBodySchema,
  type Erased,
  newTablesBodySchema,
  type TableDetail,
  type TableList,
  tableListQuerySchema,
} from "@matchtable/protocol/admin";
import express, { type Request, Router } from "express";
import { healthOf } from "../admin/health.ts";
import { outlineOf } from "../admin/outline.ts";
import type { Processes } from "../admin/processes.ts";
import { clearBytes, close, erase } from "../admin/removal.ts";
import { findTable, listTables, type StoredTable } from "../admin/table-list.ts";
import type { RoomCache } from "../placement/room-cache.ts";
import { newMemberId } from "../secrets.ts";
import type { Services } from "../services.ts";
import type { AddressLimits } from "./address-limits.ts";
import { codeOf } from "./ask-by-code.ts";
import { backupDownload } from "./backup-download.ts";
import { orThrow, parsed } from "./errors.ts";

const DONE = { ok: true } as const;
const PATHS = { table: "tables", party: "parties" } as const;

/** The operator's routes, for `/api/admin`. */
export function adminRoutes(
  services: Services,
  rooms: RoomCache,
  processes: Processes,
  limits: AddressLimits,
): Router {
  const { settings, store, log } = services;
  const json = express.json({ limit: settings.MAX_BODY_BYTES });
  const router = Router();

  /** Before it is tried, so that one which fails halfway is there too. Never with a search or an announcement's text. */
  function note(request: Request, action: string, subject?: object): void {
    log.info({ action, ...subject, from: request.ip }, "admin action");
  }

  async function connectedAt(codes: readonly string[]): Promise<(code: string) => readonly string[]> {
    const { answers } = await processes.ask("connected", { codes });
    return (code) => answers.flatMap((answer) => answer[code] ?? []);
  }

  router.use((request, _response, next) => {
    limits.admin(request);
    next();
  });

  router.get("/health", async (_request, response) => {
    response.json(await healthOf(services, processes));
  });

  router.get("/tables", async (request, response) => {
    const query = parsed(tableListQuerySchema, request.query);
    note(request, query.q ? "search" : "list");
    const { tables, next } = await listTables(store, query);
    const connected = await connectedAt(tables.map(({ code }) => code));
    response.json({
      tables: tables.map((table) => ({ ...table, connected: connected(table.code).length })),
      next,
    } satisfies TableList);
  });

  for (const kind of ["table", "party"] as const) {
    const path = `/${PATHS[kind]}/:code`;

    const subjectOf = async (request: Request, action: string): Promise<StoredTable> => {
      const found = await findTable(store, codeOf(request));
      const missing = kind === "party" ? "no-such-party" : found ? "no-such-table.party" : "no-such-table";
      const subject = orThrow(found?.kind === kind ? found : refusal(missing));
      note(request, action, { [kind]: subject.code });
      return subject;
    };

    router.get(path, async (request, response) => {
      const { code, lastUsed } = await subjectOf(request, "show");
      const { names, seq: _, people, ...outline } = await outlineOf(store, code, 1);
      const current = new Set(people.map(({ name }) => name));
      const here = new Set((await connectedAt([code]))(code));
      response.json({
        code,
        ...outline,
        lastUsed,
        connected: here.size,
        people: people.map((person) => ({ ...person, connected: here.has(person.id) })),
        formerNames: [...names].filter((name) => !current.has(name)),
      } satisfies TableDetail);
    });

    router.post(`${path}/close`, async (request, response) => {
      response.json(orThrow(await close(store, rooms, await subjectOf(request, "close"))) ?? DONE);
    });

    router.delete(path, async (request, response) => {
      const erased = orThrow(await erase(store, rooms, await subjectOf(request, "erase")));
      const { unreached } = await processes.ask("clearCaches", {});
      const cleared = (await clearBytes(services)) && !unreached;
      response.json({ ...DONE, erased, cleared } satisfies Erased);
    });
  }

  router.post("/announce", json, async (request, response) => {
    const { text, minutes } = parsed(announceBodySchema, request.body);
    note(request, "announce", { minutes });
    const announcement = { id: newMemberId(), text, until: Date.now() + minutes * 60_000 };
    response.json(orThrow((await processes.ask("announce", { announcement })).unreached) ?? DONE);
  });

  router.delete("/announce", async (request, response) => {
    note(request, "withdraw announcement");
    response.json(orThrow((await processes.ask("announce", {})).unreached) ?? DONE);
  });

  router.put("/new-tables", json, async (request, response) => {
    const { allowed } = parsed(newTablesBodySchema, request.body);
    note(request, allowed ? "allow new tables" : "stop new tables");
    response.json(orThrow((await processes.ask("allowNewTables", { allowed })).unreached) ?? DONE);
  });

  return router.get(
    "/backup",
    (request, _response, next) => {
      note(request, "backup");
      next();
    },
    backupDownload(services),
  );
}
