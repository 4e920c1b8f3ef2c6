import { parse } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Api, ApiError, PartyClient, TableClient } from "@matchtable/client";
import { parseCode } from "@matchtable/protocol";
import { BOT_LEVELS, type BotLevel } from "@matchtable/rules";
import { type Command, InvalidArgumentError, Option } from "commander";
import { wholeNumber } from "../arguments.ts";
import { attendParty, attendTable, checkGame } from "../bot/attend.ts";
import type { Player } from "../bot/play-match.ts";
import { loadBotFile } from "../bot-file/load.ts";
import { Failure } from "../failure.ts";
import { serverAddress } from "../server-address.ts";

const LEAVING_MS = 2000;

interface Flags {
  readonly name?: string;
  readonly level: BotLevel;
  readonly seed?: string;
  readonly matches: number;
}

function tableCode(text: string): string {
  const code = parseCode(text);
  if (code) return code;
  throw new InvalidArgumentError("Expected the six letters of a table or party.");
}

export function define(command: Command): void {
  command
    .description("seat a bot file at a live table or party")
    .argument("<file>", "a JavaScript or TypeScript module whose default export has create(setup)")
    .argument("<url>", "the server's address", serverAddress)
    .argument("<code>", "the code of a table or party", tableCode)
    .option("--name <name>", "its name at the table (default: the file's)")
    .option("--matches <count>", "matches to stay for at a table", wholeNumber(1, 1_000_000), 1)
    .addOption(new Option("--level <level>", "the level in its setup").choices(BOT_LEVELS).default("normal"))
    .option("--seed <text>", "for the randomness in its setup (default: random)")
    .action(async (path: string, url: string, code: string, flags: Flags) => {
      const player = { path, file: await loadBotFile(path), level: flags.level, seed: flags.seed };
      try {
        await attend(await join(new Api(url), code, player, flags), player, flags);
      } catch (error) {
        throw error instanceof ApiError ? new Failure(error.message) : error;
      }
    });
}

async function join(
  api: Api,
  code: string,
  player: Player,
  flags: Flags,
): Promise<TableClient | PartyClient> {
  const name = flags.name ?? parse(player.path).name.slice(0, (await api.info()).limits.nameLength);
  try {
    checkGame(player, (await api.table(code)).game);
  } catch (error) {
    if (!(error instanceof ApiError && error.params?.reason === "party")) throw error;
    checkGame(player, (await api.party(code)).game);
    return PartyClient.connect(api, await api.joinParty(code, { name }));
  }
  return TableClient.connect(api, await api.join(code, { name }));
}

/** However it ends, it gives up its place, so that nobody waits for it. */
async function attend(client: TableClient | PartyClient, player: Player, { matches }: Flags): Promise<void> {
  const leave = async (): Promise<void> => {
    // Leaving a finished party would take it out of the standings.
    const stays = client instanceof PartyClient && client.state.status === "finished";
    if (!stays)
      await Promise.race([client.send({ type: "leave" }), sleep(LEAVING_MS, undefined, { ref: false })]);
    client.close();
  };
  const interrupted = new Promise<void>((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve());
  });
  const playing =
    client instanceof PartyClient ? attendParty(client, player) : attendTable(client, player, matches);
  const finished = await Promise.race([playing.then(() => true), interrupted]).finally(leave);
  // A party's table, or a bot's pause, would keep the process running.
  if (!finished) process.exit();
}
