import { setTimeout as sleep } from "node:timers/promises";
import type { Bot } from "@matchtable/bots";
import { ApiError, randomHex, type TableClient } from "@matchtable/client";
import { type BotLevel, type GameTypes, type Pack, type SeatView, seededRandom } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { guardedBot } from "../bot-file/guard.ts";
import type { LoadedBot } from "../bot-file/load.ts";

const RETRY_MS = 200;

export interface Player {
  /** The file's name, as it was given. */
  readonly path: string;
  readonly file: LoadedBot;
  readonly level: BotLevel;
  readonly seed?: string;
}

/** Plays the match in play until it ends, or the seat is no longer this client's. Throws `BotError` or `ApiError`. */
export async function playMatch(client: TableClient, player: Player, pack: Pack | undefined): Promise<void> {
  const { path, file, level, seed = randomHex(4) } = player;
  const { game, commitment } = client.state;
  const over = (): boolean => client.state.status !== "playing" || client.state.commitment !== commitment;
  const dealt = client.seatView;
  if (!dealt) return client.until(over);
  const { seat } = dealt;
  const bot: Bot = guardedBot(
    file,
    games[game],
    { level, seat, random: seededRandom(seed), pack },
    { bot: path, seed },
  );
  bot.see?.(dealt, client.history);

  let failure: unknown;
  const stop = client.subscribe((events) => {
    try {
      if (events.length > 0 && client.seatView && !failure) bot.see?.(client.seatView, events);
    } catch (error) {
      failure = error;
    }
  });
  const awaited = (): boolean =>
    client.link === "open" && client.seat === seat && client.state.awaiting.includes(seat);
  try {
    for (;;) {
      await client.until(() => failure !== undefined || over() || awaited());
      if (failure) throw failure;
      if (over()) return;
      if (bot.pace) await sleep(bot.pace((client.seatView as SeatView<GameTypes>).board));
      if (!over() && awaited()) await takeTurn(client, bot);
    }
  } finally {
    stop();
  }
}

async function takeTurn(client: TableClient, bot: Bot): Promise<void> {
  const { seq } = client;
  const reply = await client.play(bot.choose(client.seatView as SeatView<GameTypes>));
  // The move was legal in the view, so a refusal means that something else happened first, or that the table is busy.
  if (reply.ok || client.seq !== seq) return;
  if (!["rate-limited", "table-busy", "store-unavailable"].includes(reply.error.code))
    throw ApiError.from(0, reply.error);
  await sleep(RETRY_MS);
}
