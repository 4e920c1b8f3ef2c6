import { parseCode, refusal } from "@matchtable/protocol";
import {
  type Credentials,
  createPartyBodySchema,
  joinPartyBodySchema,
  type PartyAdmission,
  partyIntentBodySchema,
} from "@matchtable/protocol/party";
import express, { type Request, Router } from "express";
import { encodePartyEntry, type Person } from "../party/entry.ts";
import { firstPlan } from "../party/plan.ts";
import type { Bearer } from "../party/requests.ts";
import type { TableTokens } from "../party/views.ts";
import type { RoomCache } from "../placement/room-cache.ts";
import { askTable, createLog } from "../room/tables.ts";
import { hashToken, newMemberId, newToken, tokenFor } from "../secrets.ts";
import type { Services } from "../services.ts";
import { tooLong } from "../table/lobby/names.ts";
import { type AddressLimits, bearerOf, COST } from "./address-limits.ts";
import { codeOf, partyAsker } from "./ask-by-code.ts";
import { orThrow, parsed } from "./errors.ts";
import { uploadedPack } from "./pack-upload.ts";

/** A token at a table cannot be turned back into the party's, so a link to a seat gives away nothing more. */
function tableTokensOf(token: string): TableTokens {
  return { seat: tokenFor(token, "seat"), host: tokenFor(token, "host") };
}

function identityOf(token: string): Pick<Person, "tokenHash" | "seatHash"> {
  return { tokenHash: hashToken(token), seatHash: hashToken(tableTokensOf(token).seat) };
}

export function partyBearer(request: Request): Bearer {
  const token = bearerOf(request);
  return token ? { tokenHash: hashToken(token), tokens: tableTokensOf(token) } : {};
}

export function partyRoutes(services: Services, rooms: RoomCache, limits: AddressLimits): Router {
  const { settings } = services;
  const json = express.json({ limit: settings.MAX_BODY_BYTES });
  const ask = partyAsker(rooms, limits);

  async function create(request: Request): Promise<Credentials> {
    const { game, name, options, password, table, ...format } = parsed(createPartyBodySchema, request.body);
    limits.creation(request, password);
    orThrow(tooLong("name", name, settings.MAX_NAME_LENGTH));
    const from = table && {
      code: orThrow(parseCode(table.code) ?? refusal("no-such-table")),
      tokenHash: hashToken(table.token),
    };
    const offer =
      from &&
      orThrow(await limits.lookUp(request, true, () => askTable(rooms, from.code, "offerToParty", from)));
    const plan = orThrow(firstPlan(game, options, format, offer));
    const token = newToken();
    const organiser: Person = {
      id: newMemberId(),
      name,
      ...identityOf(token),
      attendance: "out",
      approved: true,
    };
    const hostHash = hashToken(tableTokensOf(token).host);
    const entry = {
      type: "party",
      at: 0,
      plan,
      organiser,
      hostHash,
      seed: services.newSeed(),
    } as const;
    const code = orThrow(
      await createLog("party", (code) => encodePartyEntry(services.store, code, entry), rooms, services),
    );
    if (from) orThrow(await askTable(rooms, from.code, "becomeParty", { ...from, party: code }));
    return { code, token };
  }

  return Router()
    .post("/parties", json, async (request, response) => {
      response.status(201).json(await create(request));
    })
    .post("/parties/:code/join", json, async (request, response) => {
      const { name, key, device } = parsed(joinPartyBodySchema, request.body);
      orThrow(tooLong("name", name, settings.MAX_NAME_LENGTH));
      const code = codeOf(request);
      const token = key ? tokenFor(key, code) : newToken();
      const { id } = await ask(
        request,
        "joinParty",
        { name, ...identityOf(token), deviceHash: device && hashToken(device) },
        false,
      );
      response.json({ code, token, id } satisfies PartyAdmission);
    })
    .get("/parties/:code", async (request, response) => {
      response.json(await ask(request, "partySummary", partyBearer(request), false));
    })
    .post("/parties/:code/socket", async (request, response) => {
      const bearer = partyBearer(request);
      response.json(await ask(request, "partySocket", bearer, bearer.tokenHash !== undefined));
    })
    .get("/parties/:code/rounds", async (request, response) => {
      response.json(await ask(request, "partyRounds", partyBearer(request), true));
    })
    .post("/parties/:code/intents", json, async (request, response) => {
      const { id, ...intent } = parsed(partyIntentBodySchema, request.body);
      response.json(await ask(request, "partyIntent", { ...partyBearer(request), id, intent }, true));
    })
    .get("/parties/:code/pack", async (request, response) => {
      limits.request(request, COST.study);
      response.json(await ask(request, "studyPartyPack", partyBearer(request), true));
    })
    .put(
      "/parties/:code/pack",
      // Only the organiser gets as far as having a large body read.
      async (request, _response, next) => {
        limits.request(request, COST.upload);
        await ask(request, "mayUploadToParty", partyBearer(request), true);
        next();
      },
      express.json({ limit: settings.MAX_PACK_BYTES }),
      async (request, response) => {
        const pack = await uploadedPack(request.body);
        response.json(await ask(request, "uploadToParty", { ...partyBearer(request), pack }, true));
      },
    );
}
