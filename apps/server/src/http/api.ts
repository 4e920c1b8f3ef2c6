import { builtInPacks } from "@matchtable/packs/built-in";
import { rewindQuerySchema, type ServerInfo } from "@matchtable/protocol";
import express, { Router } from "express";
import type { RoomCache } from "../placement/room-cache.ts";
import { pushIsOff } from "../push/endpoint.ts";
import type { Services } from "../services.ts";
import { type AddressLimits, COST } from "./address-limits.ts";
import { arrivalOf } from "./arrival.ts";
import { bearerHash, tableAsker } from "./ask-by-code.ts";
import { parsed } from "./errors.ts";
import { joiningRoutes } from "./joining.ts";
import { ownMatchRoutes } from "./own-matches.ts";
import { uploadedPack } from "./pack-upload.ts";
import { partyRoutes } from "./parties.ts";
import { pushRoutes } from "./push.ts";
import { ReplayFiles } from "./replays.ts";
import { reportRoutes } from "./reports.ts";
import { invitationUrl } from "./urls.ts";

export function apiRoutes(services: Services, rooms: RoomCache, limits: AddressLimits): Router {
  const { settings, store, operator } = services;
  const ask = tableAsker(rooms, limits);

  const replays = new ReplayFiles(store, limits);
  operator.caches.push(replays);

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
      newTablesOff: operator.newTables ? undefined : true,
      announcement: operator.announcement,
      push: !pushIsOff(settings),
      limits: { nameLength: settings.MAX_NAME_LENGTH, chatLength: settings.MAX_CHAT_LENGTH },
      packs: Object.entries(builtInPacks).map(([id, { title, pairs }]) => ({
        id,
        title,
        pairs: pairs.length,
      })),
    } satisfies ServerInfo);
  });

  router.get("/connection", (request, response) => {
    response.json(arrivalOf(request, settings));
  });

  router.use(joiningRoutes(services, rooms, limits));
  router.use(partyRoutes(services, rooms, limits));
  router.use(pushRoutes(services, rooms, limits));
  router.use(reportRoutes(services, rooms, limits));
  router.use(ownMatchRoutes(services, rooms, limits));

  router.get("/tables/:code", async (request, response) => {
    response.json(await ask(request, "summary", bearerHash(request), false));
  });

  router.get("/tables/:code/replay", async (request, response) => {
    const { id } = await ask(request, "lastReplay", bearerHash(request), false);
    await replays.send(id, "private, no-cache", request, response);
  });

  router.get("/replays/:id", async (request, response) => {
    // No shared cache may keep it, or it could not be erased.
    await replays.send(request.params.id, "private, max-age=86400, immutable", request, response);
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
      const pack = await uploadedPack(request.body);
      response.json(await ask(request, "upload", { ...bearerHash(request), pack }, true));
    },
  );

  return router;
}
