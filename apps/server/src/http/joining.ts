import {
  type Admission,
  createBodySchema,
  joinBodySchema,
  refusal,
  seatRequestBodySchema,
} from "@matchtable/protocol";
import { isRefusal, type Refusal } from "@matchtable/rules";
import express, { Router } from "express";
import type * as z from "zod";
import type { RoomCache } from "../placement/room-cache.ts";
import { createPracticeTable, planFromReplay } from "../room/practice-tables.ts";
import { askTable, createTable } from "../room/tables.ts";
import { hashToken, newToken, tokenFor } from "../secrets.ts";
import type { Services } from "../services.ts";
import { firstEntry, type Newcomer } from "../table/lobby/admission.ts";
import { tooLong, UNNAMED } from "../table/lobby/names.ts";
import { lessonPlan, type PracticePlan } from "../table/lobby/practice.ts";
import type { Identity } from "../table/log/entry.ts";
import { type AddressLimits, COST } from "./address-limits.ts";
import { codeOf, tableAsker } from "./ask-by-code.ts";
import { orThrow, parsed } from "./errors.ts";

/** Copying so many actions of a replay counts as one more request. */
const ACTIONS_A_REQUEST = 25;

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

  /** Stores the table that a body asks for, and gives its code. */
  async function open(body: Creation, creatorAt: (code: string) => Newcomer): Promise<string | Refusal> {
    const { game, from, guided, options } = body;
    const practise = async (plan: PracticePlan | Refusal): Promise<string | Refusal> =>
      isRefusal(plan) ? plan : createPracticeTable(plan, creatorAt, rooms, services);
    if (from && guided) return refusal("bad-request.guided-replay");
    if (from) return practise(await planFromReplay(from, game, rooms, services));
    if (!game) return refusal("bad-request.no-game");
    if (guided) return practise(lessonPlan(game));
    const seed = services.newSeed();
    return createTable((fresh) => firstEntry(game, options, creatorAt(fresh), seed), rooms, services);
  }

  async function create(body: Creation): Promise<Admission> {
    const { name, key, device } = body;
    const made = key && (await store.createdWith(hashToken(key)));
    if (key && made) {
      const token = tokenFor(key, made);
      const reservation = await askTable(rooms, made, "join", { tokenHash: hashToken(token), byKey: true });
      // A creator who has since left that table gets a new one.
      const gone = isRefusal(reservation) && ["bad-token", "no-such-table"].includes(reservation.error.code);
      if (!gone) return { code: made, token, reservation: orThrow(reservation) };
    }
    const secret = key ?? newToken();
    const code = orThrow(
      await open(body, (fresh) => ({ name, ...identityOf(tokenFor(secret, fresh), device) })),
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
      if (body.from) limits.request(request, COST.replay + Math.floor(body.from.at / ACTIONS_A_REQUEST));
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
