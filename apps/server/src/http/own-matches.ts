import { OWN_MATCHES_LISTED, type OwnMatch, type OwnMatches } from "@matchtable/protocol";
import { Router } from "express";
import { forEachInSlices } from "../background.ts";
import type { RoomCache } from "../placement/room-cache.ts";
import type { Services } from "../services.ts";
import type { FinishedMatch } from "../store/store.ts";
import type { MatchSummary } from "../table/log/match-summary.ts";
import { type AddressLimits, COST } from "./address-limits.ts";
import { bearerHash, codeOf, tableAsker } from "./ask-by-code.ts";

function asOwnMatch({ replayId, finishedAt, summary }: FinishedMatch, owner: string): OwnMatch | undefined {
  if (!summary) return undefined;
  const { game, seats, result, practice } = JSON.parse(summary) as MatchSummary;
  const seat = seats.findIndex(({ member }) => member === owner);
  if (seat < 0) return undefined;
  const named = seats.map(({ name, member, bot }) => (member ? { name } : { name, bot }));
  return { replay: replayId, game, finishedAt, seat, seats: named, result, practice };
}

/** Lets a browser list its matches, those that ended while it was away included. It reads summaries, and no log. */
export function ownMatchRoutes({ store }: Services, rooms: RoomCache, limits: AddressLimits): Router {
  const ask = tableAsker(rooms, limits);
  return Router().get("/tables/:code/matches", async (request, response) => {
    limits.request(request, COST.matches);
    const { id } = await ask(request, "matchOwner", bearerHash(request), true);
    const latest = await store.matchesOf(codeOf(request), OWN_MATCHES_LISTED);
    const matches: OwnMatch[] = [];
    await forEachInSlices(latest, (finished) => {
      const match = asOwnMatch(finished, id);
      if (match) matches.push(match);
    });
    response.json({ matches } satisfies OwnMatches);
  });
}
