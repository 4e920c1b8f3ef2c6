import { matchCollect } from "@matchtable/rules/match-collect";
import { reach } from "@matchtable/testing/play";
import { position } from "@matchtable/testing/positions/match-collect";
import { accepted } from "@matchtable/testing/test-server";
import { vi } from "vitest";
import type { App } from "../browser/app.ts";

const NAMES = ["North", "East by north-east", "South", "West"];

/** Four hands, the first with 21 cards. Each of the others can ask for a place of which the first holds two. */
export const CROWDED_HANDS = [
  `offering-1 guide-1 messenger-1 legendary-1 shelter-1 longsongsound-red longsongsound-blue summersands-red
   summersands-blue winterwoods-red winterwoods-blue deephollow-red deephollow-blue quietquarry-red ashplains-blue
   highcrag-red duskmoor-green emberpeak-red frostmere-yellow newhaven-green rainvale-blue
   | thirstdunes-red thirstdunes-blue thirstdunes-green`,
  "longsongsound-yellow longsongsound-green gate-1 gate-2 | oldbridge-red oldbridge-blue oldbridge-green",
  "summersands-yellow summersands-green gate-3 gate-4 | greenfields-red greenfields-blue greenfields-green",
  "winterwoods-yellow winterwoods-green guide-2 guide-3 | dawnharbour-red dawnharbour-blue dawnharbour-green",
];

/** Headless players of a Match & Collect match that is dealt as written; see `position`. */
export async function tableAt(app: App, written) {
  const { state, events } = position(written).match;
  const players = [await app.server.create({ name: NAMES[0], options: written.options })];
  for (const name of NAMES.slice(1, written.seats.length))
    players.push(await app.server.join(players[0].code, { name }));
  await players[0].until(
    () => players[0].state.seats.filter((seat) => seat.contributed).length === players.length,
  );
  // The server is in this process.
  const dealing = vi.spyOn(matchCollect, "setup").mockReturnValue({ state, events });
  await reach(players, await accepted(players[0].send({ type: "start" })));
  dealing.mockRestore();
  return players;
}

/** Plays each move for whichever player is awaited. */
export async function playMoves(players, moves) {
  for (const move of moves)
    await reach(players, await accepted(players[players[0].state.awaiting[0]].play(move)));
}

export const DRAW = { type: "draw", from: "deck" };
