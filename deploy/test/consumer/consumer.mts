// Uses the package as a TypeScript program would, in Node or in a browser. Each expected error fails the check if it goes away.
import { defineBot, playOut, strategies } from "matchtable/bots";
import { Api, TableClient } from "matchtable/client";
import { seededRandom, type TypesOf } from "matchtable/rules";
import type { CardId } from "matchtable/rules/deck";
import { games } from "matchtable/rules/games";
import { matchCollect } from "matchtable/rules/match-collect";
import { matchMastery } from "matchtable/rules/match-mastery";
import { matchRace } from "matchtable/rules/match-race";
import { memory } from "matchtable/rules/memory";
import { verifyRecord } from "matchtable/rules/replay";

export function typesNarrow(client: TableClient): void {
  // @ts-expect-error The game is not known yet.
  client.seatView?.secret.hand;
  if (client.plays("match-collect")) {
    client.seatView?.secret.hand satisfies readonly CardId[] | undefined;
    client.subscribe((events) => events satisfies readonly TypesOf<"match-collect">["event"][]);
    // @ts-expect-error That is Memory's.
    client.view?.board.slots;
    // @ts-expect-error There is no such pile.
    void client.play({ type: "draw", from: "sleeve" });
  } else if (client.plays("memory")) {
    void client.play({ type: "flip", slot: client.view?.board.slots.length ?? 0 });
    // @ts-expect-error That is Match & Collect's.
    void client.play({ type: "draw", from: "deck" });
  }
  // @ts-expect-error A seat is a number.
  void client.send({ type: "removeBot", seat: "1" });
  defineBot({
    game: "match-race",
    create: () => ({ choose: ({ secret }) => ({ type: "pair", name: `${secret.names[0]}`, meaning: "" }) }),
  });
  // @ts-expect-error A pair needs its meaning.
  defineBot({ game: "match-race", create: () => ({ choose: () => ({ type: "pair", name: "" }) }) });
  matchMastery.options.parse({}).pairs satisfies number;
  // @ts-expect-error Options have their types.
  matchRace.options.parse({}).seconds satisfies string;
}

export async function run(url: string): Promise<string> {
  const setup = { level: "easy", seat: 0, random: seededRandom("consumer") } as const;
  const terms = { options: memory.options.parse({ size: 16 }), seats: 1, people: [] };
  const offline = [...playOut(memory, terms, new Uint8Array(32), [strategies.memory.create(setup)])];

  const api = new Api(url);
  const client = await TableClient.connect(
    api,
    await api.create({ game: matchCollect.id, name: "Consumer", options: { length: "shorter" } }),
  );
  await client.send({ type: "addBot" });
  await client.send({ type: "start" });
  const bot = strategies["match-collect"].create(setup);
  const over = (): boolean => client.state.status === "finished";
  while (!over()) {
    if (client.plays("match-collect") && client.seatView && client.state.awaiting.includes(0))
      await client.play(bot.choose(client.seatView));
    await client.until(() => over() || client.state.awaiting.includes(0));
  }
  const record = await api.replay(client.state.replay ?? "");
  client.close();
  const finished = memory.status(offline[offline.length - 1].match.state).over;
  return `${games[record.game].id}: ${verifyRecord(record)?.error.code ?? "verified"}; offline: ${finished}`;
}
