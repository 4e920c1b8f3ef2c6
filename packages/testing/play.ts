import { strategies } from "@matchtable/bots";
import type { TableClient } from "@matchtable/client";
import { type TableSnapshot, viewOf } from "@matchtable/protocol";
import { type Pack, seededRandom } from "@matchtable/rules";
import { accepted, type TestServer } from "./test-server.ts";

/** What a bot with no memory would play for a seat, from the state that the seat was sent. Given the pack, it seldom errs. */
export function moveFor(state: TableSnapshot, seat: number, pack?: Pack) {
  const random = seededRandom(`${state.seq}`);
  const bot = strategies[state.game].create({ level: pack ? "hard" : "normal", seat, random, pack });
  const view = viewOf(state, seat) as Parameters<typeof bot.choose>[0];
  bot.see?.(view, []);
  return bot.choose(view);
}

export async function reach(clients: readonly TableClient[], seq: number) {
  await Promise.all(
    clients.map((client) => client.until(() => client.link === "open" && client.state.seq >= seq)),
  );
}

/** A started match of people, in seat order, each of whom has the deal. */
export async function startedTable(
  server: TestServer,
  people = 2,
  body: Parameters<TestServer["create"]>[0] = {},
) {
  const host = await server.create(body);
  const players = [host];
  while (players.length < people)
    players.push(await server.join(host.code, { name: `Player ${players.length}` }));
  await host.until(() => host.state.seats.filter((seat) => seat.contributed).length === people);
  await reach(players, await accepted(host.send({ type: "start" })));
  return players;
}

/** The one of `players` whom the game awaits, once there is one. Undefined when the match is over. */
export async function awaitedPlayer(players: readonly TableClient[]) {
  const [first] = players as [TableClient];
  const find = () => players.find((player) => first.state.awaiting.includes(player.seat ?? -1));
  // A mover has its reply before the others have the move.
  await reach(players, Math.max(...players.map(({ state }) => state.seq)));
  await first.until(() => first.state.status === "finished" || find() !== undefined);
  await reach(players, first.state.seq);
  return find();
}

/** Plays for `players` until `done`, or to the end of the match. */
export async function playOn(
  players: readonly TableClient[],
  done: (moves: number) => boolean = () => false,
  pack?: Pack,
) {
  for (let moves = 0; ; moves++) {
    const player = await awaitedPlayer(players);
    if (!player || done(moves)) return;
    await reach(players, await accepted(player.play(moveFor(player.state, player.seat as number, pack))));
  }
}

/** Plays `most` moves of any game, or fewer if it makes everyone wait for a timer: then one more. */
export async function playAWhile(players: readonly TableClient[], most: number) {
  const [first] = players as [TableClient];
  let last = most;
  for (let moves = 0; moves < last; moves++) {
    if (first.state.awaiting.length === 0) last = moves + 1;
    const player = await awaitedPlayer(players);
    if (!player) return;
    await reach(players, await accepted(player.play(moveFor(player.state, player.seat as number))));
  }
}
