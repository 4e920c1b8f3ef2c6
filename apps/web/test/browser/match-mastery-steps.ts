import { allows, matchMastery } from "@matchtable/rules/match-mastery";
import { reach } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import type { Page } from "playwright-core";
import { button } from "./steps.ts";

export const BITS = "ab".repeat(32);
export const FIXED_BITS = { bitsFor: () => BITS };

const PLACES = { hand: "in your hand", middle: "in the middle" };

export function cardsIn(page: Page, place: keyof typeof PLACES, side: "name" | "meaning") {
  return page.getByRole("toolbar", { name: `${side}s ${PLACES[place]}` }).getByRole("button");
}

export function card(page: Page, place: keyof typeof PLACES, side: "name" | "meaning", text: string) {
  return cardsIn(page, place, side).and(button(page, text)).first();
}

/** A started table of headless players with this pack. Any of their seats can then be opened in a page. */
export async function tableOf(server, people, pairs, options = {}) {
  const host = await server.create({ game: "match-mastery", name: "Player 0", options }, FIXED_BITS);
  await server.api.uploadPack(host.code, host.token, { title: "Test", pairs });
  const players = [host];
  while (players.length < people)
    players.push(await server.join(host.code, { name: `Player ${players.length}` }, FIXED_BITS));
  await host.until(() => host.state.seats.filter((seat) => seat.contributed).length === people);
  await reach(players, await accepted(host.send({ type: "start" })));
  return players;
}

/** Plays for whichever of `players` is awaited, until `done` or until none of them is. */
export async function playUntil(players, done, choose = matchMastery.fallback) {
  while (!done()) {
    const player = players.find((one) => one.state.awaiting.includes(one.seat));
    if (!player) return;
    await reach(players, await accepted(player.play(choose(player.view))));
  }
}

export function rightClaim(view, pairs) {
  return pairs.map((pair) => ({ type: "claim", ...pair })).find((move) => allows(view, move));
}
