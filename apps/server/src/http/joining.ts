import {
  type Admission,
  createBodySchema,
  joinBodySchema,
  seatRequestBodySchema,
} from "@matchtable/protocol";
import { isRefusal } from "@matchtable/rules";
import express, { Router } from "express";
import type * as z from "zod";
import type { RoomCache } from "../placement/room-cache.ts";
import { askTable, createTable } from "../room/tables.ts";
import { hashToken, newToken, tokenFor } from "../secrets.ts";
import type { Services } from "../services.ts";
import { firstEntry } from "../table/lobby/admission.ts";
import { tooLong, UNNAMED } from "../table/lobby/names.ts";
import type { Identity } from "../table/log/entry.ts";
import type { AddressLimits } from "./address-limits.ts";
import { codeOf, tableAsker } from "./ask-table.ts";
import { orThrow, parsed } from "./errors.ts";

type Creation = z.output<typeof createBodySchema>;

function identityOf(token: string, device: string | undefined): Identity {
  return { tokenHash: hashToken(token), deviceHash: device && hashToken(device) };
}

/** The routes that give someone a place: creating a table, joining one, and asking for a lost seat. */
export function joiningRoutes(services: Services, rooms: RoomCache, limits: AddressLimits): Router {
  const { settings, store } = services;
  const json = express.json({ limit: settings.MAX_BODY_BYTES });
  const ask = tableAsker(rooms, limits);
  /** By key, so that a repeat which overtakes the first request waits for its table. */
  const creating = new Map<string, Promise<unknown>>();

  async function create({ game, name, options, key, device }: Creation): Promise<Admission> {
    const made = key && (await store.createdWith(hashToken(key)));
    if (key && made) {
      const token = tokenFor(key, made);
      const reservation = await askTable(rooms, made, "join", { tokenHash: hashToken(token), byKey: true });
      // A creator who has since left that table gets a new one.
      const gone = isRefusal(reservation) && ["bad-token", "no-such-table"].includes(reservation.error.code);
      if (!gone) return { code: made, token, reservation: orThrow(reservation) };
    }
    const secret = key ?? newToken();
    const seed = services.newSeed();
    const code = orThrow(
      await createTable(
        (fresh) => firstEntry(game, options, { name, ...identityOf(tokenFor(secret, fresh), device) }, seed),
        rooms,
        services,
      ),
    );
    if (key) await store.noteCreation(hashToken(key), code);
    const token = tokenFor(secret, code);
    return {
      code,
      token,
      reservation: orThrow(await askTable(rooms, code, "join", { tokenHash: hashToken(token) })),
    };
  }

  async function createOnce(body: Creation): Promise<Admission> {
    const { key } = body;
    if (!key) return create(body);
    const admission = Promise.allSettled([creating.get(key)]).then(() => create(body));
    creating.set(key, admission);
    return admission.finally(() => creating.get(key) === admission && creating.delete(key));
  }

  return Router()
    .post("/tables", json, async (request, response) => {
      const body = parsed(createBodySchema, request.body);
      limits.creation(request, body.password);
      orThrow(tooLong("name", body.name, settings.MAX_NAME_LENGTH));
      response.status(201).json(await createOnce(body));
    })
    .post("/tables/:code/join", json, async (request, response) => {
      const { token: held, key, device, spectate = false, name } = parsed(joinBodySchema, request.body);
      if (name !== undefined) orThrow(tooLong("name", name, settings.MAX_NAME_LENGTH));
      const code = codeOf(request);
      const token = held ?? (key ? tokenFor(key, code) : newToken());
      const newcomer = !held && (name || spectate) ? { name: name ?? UNNAMED, spectate } : undefined;
      const joining = { ...identityOf(token, device), newcomer, byKey: !held && key !== undefined };
      const reservation = await ask(request, "join", joining, held !== undefined);
      response.json({ code, token, reservation } satisfies Admission);
    })
    .post("/tables/:code/seat-requests", json, async (request, response) => {
      const { key, device, seat } = parsed(seatRequestBodySchema, request.body);
      const asker = identityOf(tokenFor(key, codeOf(request)), device);
      response.json(await ask(request, "requestSeat", { ...asker, seat }, false));
    });
}
