import { builtInPacks } from "@matchtable/packs/built-in";
import {
  type Admission,
  createBodySchema,
  joinBodySchema,
  parseCode,
  refusal,
  type ServerInfo,
} from "@matchtable/protocol";
import { type MatchRecord, packSchema, type Refusal } from "@matchtable/rules";
import express, { type Request, Router } from "express";
import * as z from "zod";
import type { RoomCache } from "../placement/room-cache.ts";
import { type Answer, askTable, createTable, type Details, type RequestName } from "../room/tables.ts";
import { hashToken, newToken } from "../secrets.ts";
import type { Services } from "../services.ts";
import { firstEntry } from "../table/lobby/admission.ts";
import { tooLong } from "../table/lobby/names.ts";
import { recordOf } from "../table/log/match-record.ts";
import { type AddressLimits, bearerOf } from "./address-limits.ts";
import { orThrow, parsed } from "./errors.ts";
import { invitationUrl } from "./urls.ts";

/** What the routes that replay a log or move a whole pack count as, in plain requests. */
const COST = { rewind: 5, replay: 20, study: 20, upload: 100 } as const;

const rewindQuerySchema = z.object({ from: z.coerce.number().int().min(0).default(0) });

function bearerHash(request: Request): { readonly tokenHash?: string } {
  const token = bearerOf(request);
  return { tokenHash: token && hashToken(token) };
}

function codeOf(request: Request): string | undefined {
  return parseCode(String(request.params.code));
}

export function apiRoutes(services: Services, rooms: RoomCache, limits: AddressLimits): Router {
  const { settings, store } = services;
  const json = express.json({ limit: settings.MAX_BODY_BYTES });

  async function ask<Name extends RequestName>(
    request: Request,
    name: Name,
    details: Details<Name>,
    provesToken: boolean,
  ): Promise<Exclude<Answer<Name>, Refusal>> {
    const code = codeOf(request);
    const lookUp = async (): Promise<Answer<Name>> =>
      code ? askTable(rooms, code, name, details) : refusal("no-such-table");
    return orThrow((await limits.lookUp(request, provesToken, lookUp)) as Answer<Name>);
  }

  async function replay(request: Request, id: string): Promise<MatchRecord> {
    limits.request(request, COST.replay);
    const log = /^[0-9a-f]{32}$/.test(id) ? await store.loadMatch(id) : undefined;
    return recordOf(orThrow(log ?? refusal("no-such-replay")));
  }

  const router = Router();

  router.use((request, response, next) => {
    response.setHeader("Cache-Control", "no-store");
    limits.request(request);
    next();
  });

  router.get("/info", (request, response) => {
    response.json({
      publicUrl: invitationUrl(request, settings),
      passwordRequired: settings.SERVER_PASSWORD !== undefined,
      limits: { nameLength: settings.MAX_NAME_LENGTH, chatLength: settings.MAX_CHAT_LENGTH },
      packs: Object.entries(builtInPacks).map(([id, { title, pairs }]) => ({
        id,
        title,
        pairs: pairs.length,
      })),
    } satisfies ServerInfo);
  });

  router.post("/tables", json, async (request, response) => {
    const { game, name, options, password } = parsed(createBodySchema, request.body);
    limits.creation(request, password);
    orThrow(tooLong("name", name, settings.MAX_NAME_LENGTH));
    const token = newToken();
    const tokenHash = hashToken(token);
    const entry = orThrow(firstEntry(game, options, { name, tokenHash }, services.newSeed()));
    const code = orThrow(await createTable(entry, rooms, services));
    const reservation = orThrow(await askTable(rooms, code, "join", { tokenHash }));
    response.status(201).json({ code, token, reservation } satisfies Admission);
  });

  router.post("/tables/:code/join", json, async (request, response) => {
    const { token: held, spectate = false, name = "Spectator" } = parsed(joinBodySchema, request.body);
    if (request.body.name !== undefined) orThrow(tooLong("name", name, settings.MAX_NAME_LENGTH));
    const token = held ?? newToken();
    const joining = { tokenHash: hashToken(token), newcomer: held ? undefined : { name, spectate } };
    const reservation = await ask(request, "join", joining, held !== undefined);
    response.json({ code: codeOf(request) as string, token, reservation } satisfies Admission);
  });

  router.get("/tables/:code", async (request, response) => {
    response.json(await ask(request, "summary", {}, false));
  });

  router.get("/tables/:code/replay", async (request, response) => {
    const { id } = await ask(request, "lastReplay", bearerHash(request), false);
    response.json(await replay(request, id));
  });

  router.get("/replays/:id", async (request, response) => {
    response.json(await replay(request, request.params.id));
  });

  router.get("/tables/:code/rewind", async (request, response) => {
    limits.request(request, COST.rewind);
    const { from } = parsed(rewindQuerySchema, request.query);
    response.json(await ask(request, "rewind", { ...bearerHash(request), from }, true));
  });

  router.get("/tables/:code/pack", async (request, response) => {
    limits.request(request, COST.study);
    response.json(await ask(request, "study", bearerHash(request), true));
  });

  router.put(
    "/tables/:code/pack",
    // Only a host gets as far as having a large body read.
    async (request, _response, next) => {
      limits.request(request, COST.upload);
      await ask(request, "mayUpload", bearerHash(request), true);
      next();
    },
    express.json({ limit: settings.MAX_PACK_BYTES }),
    async (request, response) => {
      const pack = parsed(packSchema, request.body);
      response.json(await ask(request, "upload", { ...bearerHash(request), pack }, true));
    },
  );

  return router;
}
