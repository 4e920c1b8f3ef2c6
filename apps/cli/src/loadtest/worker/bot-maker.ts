import { type Bot, strategyFor } from "@matchtable/bots";
import { randomHex } from "@matchtable/client";
import { type Pack, type Seat, seededRandom } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { guardedBot } from "../../bot-file/guard.ts";
import { loadBotFile } from "../../bot-file/load.ts";
import type { Plan } from "../plan.ts";

export const PACK: Pack = {
  title: "Load test",
  pairs: Array.from({ length: 40 }, (_, index) => ({
    name: `${index + 2} squared`,
    meaning: String((index + 2) ** 2),
  })),
};

export type BotMaker = (seat: Seat) => Bot;

export async function botMaker({ game, level, bot = "" }: Plan): Promise<BotMaker> {
  const file = bot && (await loadBotFile(bot));
  return (seat) => {
    const seed = randomHex(8);
    const setup = { level, seat, random: seededRandom(seed), pack: games[game].usesPack && PACK };
    return file ? guardedBot(file, games[game], setup, { bot, seed }) : strategyFor(game).create(setup);
  };
}
