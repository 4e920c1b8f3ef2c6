import { setTimeout as sleep } from "node:timers/promises";
import { type Api, ApiError, type Credentials, type PartyClient, TableClient } from "@matchtable/client";
import { builtInPacks } from "@matchtable/packs/built-in";
import type { TableInfo } from "@matchtable/protocol";
import type { GameId, MatchRecord, Pack } from "@matchtable/rules";
import { BotError, describeFault, withReplay } from "../bot-file/fault.ts";
import { Failure } from "../failure.ts";
import { type Player, playMatch } from "./play-match.ts";

const WITHHELD_RETRY_MS = 2000;

const say = (line: string): unknown => process.stdout.write(`${line}\n`);

export function checkGame({ path, file }: Player, game: GameId): void {
  if (file.game && file.game !== game)
    throw new Failure(`${path} plays ${file.game}, and the game is ${game}.`);
}

/** Waits for play to start, and gives what a person could have studied meanwhile: a built-in pack, or one that the host shows. */
async function packOnceStarted(
  client: TableClient | PartyClient,
  started: () => boolean,
  study: () => Promise<Pack>,
): Promise<Pack | undefined> {
  const onOffer = (): string => JSON.stringify([client.state.pack, client.state.options]);
  let studied: { readonly offer: string; readonly pack?: Pack } | undefined;
  while (!started()) {
    const offer = onOffer();
    const uploaded = client.state.pack && !client.state.pack.id;
    studied = { offer, pack: uploaded ? await study().catch(() => undefined) : undefined };
    await client.until(() => started() || onOffer() !== offer);
  }
  const pack: TableInfo["pack"] = client.state.pack;
  return builtInPacks[pack?.id ?? ""] ?? (studied?.offer === onOffer() ? studied.pack : undefined);
}

/** A party with the same deals gives no replay until its round is over. */
async function replayOnceEnded(client: TableClient, before: string | undefined): Promise<MatchRecord> {
  await client.until(() => client.state.replay !== undefined && client.state.replay !== before);
  for (const id = client.state.replay as string; ; await sleep(WITHHELD_RETRY_MS)) {
    try {
      return await client.api.replay(id);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "withheld")) throw error;
    }
  }
}

/** A bot that fails resigns, so that the others can play on. */
async function playAndReport(client: TableClient, player: Player, pack: Pack | undefined): Promise<void> {
  const { game, replay } = client.state;
  checkGame(player, game);
  try {
    await playMatch(client, player, pack);
  } catch (error) {
    if (!(error instanceof BotError)) throw error;
    process.stderr.write(
      `${describeFault(error.fault)}\nResigning. The replay is saved when the match ends.\n`,
    );
    await client.send({ type: "resign" });
    const saved = withReplay(error.fault, await replayOnceEnded(client, replay));
    throw new Failure(saved.replay ? `Replay: ${saved.replay}` : describeFault(saved));
  }
  const { seats, result } = client.state;
  for (const [seat, score] of result?.scores.entries() ?? [])
    say(`${seats[seat]?.name}: ${score}${result?.winners.includes(seat) ? " (won)" : ""}`);
}

export async function attendTable(client: TableClient, player: Player, matches: number): Promise<void> {
  const { api, code, token } = client;
  say(`Seated at ${code}. Waiting for the host to start.`);
  // A match is known by its commitment, since it may be over before it is noticed.
  let last = client.state.status === "finished" ? client.state.commitment : undefined;
  const started = (): boolean => client.state.status !== "lobby" && client.state.commitment !== last;
  for (let played = 0; played < matches; played++) {
    const pack = await packOnceStarted(client, started, () => api.studyPack(code, token));
    last = client.state.commitment;
    await playAndReport(client, player, pack);
  }
}

async function seatAt(api: Api, { code, token }: Credentials): Promise<TableClient> {
  return TableClient.connect(api, await api.join(code, { token }));
}

export async function attendParty(party: PartyClient, player: Player): Promise<void> {
  const { api, code, token = "" } = party;
  say(`Joined the party ${code}. Waiting for the organiser to start.`);
  const finished = (): boolean => party.state.status === "finished";
  for (let last: string | undefined; ; ) {
    const seated = (): boolean => party.place?.table?.status === "playing" && party.place.table.code !== last;
    const pack = await packOnceStarted(
      party,
      () => finished() || seated(),
      () => api.studyPartyPack(code, token),
    );
    if (finished()) break;
    const seat = party.place?.table as Credentials;
    last = seat.code;
    say(`Round ${party.state.round}`);
    const table = await seatAt(api, seat);
    await playAndReport(table, player, pack).finally(() => table.close());
  }
  const standing = party.place?.standing;
  if (standing) say(`Rank ${standing.rank} of ${party.state.counts.standings}. Points: ${standing.points}`);
}
