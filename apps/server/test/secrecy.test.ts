import { Writable } from "node:stream";
import { defaultPack } from "@matchtable/packs/built-in";
import { seatOf, viewOf } from "@matchtable/protocol";
import { GAME_IDS, type Pack, pick, seededRandom } from "@matchtable/rules";
import { DECK } from "@matchtable/rules/deck";
import { moveFor, playAWhile, playOn, startedTable } from "@matchtable/testing/play";
import { eventually, query, serve, storedLog } from "@matchtable/testing/suite";
import { accepted, codeOf, type TestServer } from "@matchtable/testing/test-server";
import { pino } from "pino";
import { expect, test } from "vitest";
import { replayLog } from "../src/table/log/replay-log.ts";
import { type Tap, tap } from "./raw-client.ts";

const plain = (value: unknown) => JSON.parse(JSON.stringify(value));
const cardsIn = (text: string) => DECK.map(({ id }) => id).filter((id) => text.includes(id));
const seatFor = (client: Tap) => seatOf(client.state().seats, client.welcome.member);

/** The table at each seq, rebuilt from the stored log and not from anything that the room sent. */
function truthOf(server: TestServer, code: string) {
  return new Map([...replayLog(storedLog(server.dataDir, code))].map(({ state }) => [state.seq, state]));
}

/** Plays with reloads, late spectators and seats changing hands, and notes what each client held after every step. */
async function playWithComingsAndGoings(game: (typeof GAME_IDS)[number], steps: number) {
  const server = await serve({ env: { STAND_IN_SECONDS: "0" } });
  const random = seededRandom(`${game} ${steps}`);
  const first = await tap(server.url, await server.api.create({ game, name: "North" }));
  const { code } = first;
  const enter = async (body: object) => tap(server.url, await server.api.join(code, body));
  const clients = [
    first,
    await enter({ name: "East" }),
    await enter({ name: "South" }),
    await enter({ spectate: true }),
  ];
  const seen = [];
  let pack: Pack | undefined;
  await accepted(first.send({ type: "setSettings", settings: { standIns: false } }));
  let seq = await accepted(first.send({ type: "start" }));
  for (let step = 0; step < steps; step++) {
    await Promise.all(clients.map((client) => client.reach(seq)));
    for (const client of clients)
      seen.push({ state: client.state(), seat: seatFor(client), bytes: client.drain() });
    const { status, awaiting, seq: current } = first.state();
    if (status === "finished") break;
    const dice = random.below(30);
    const index = 1 + random.below(clients.length - 1);
    const [leaver, heir] = [clients[index], clients.find((client) => seatFor(client) === undefined)];
    const seat = seatFor(leaver);
    if (dice === 0 && clients.length < 7) {
      clients.push(await enter({ spectate: true }));
      seq = clients.at(-1).state().seq;
    } else if (dice === 1) {
      leaver.close();
      clients[index] = await enter({ token: leaver.token });
    } else if (dice === 2 && seat !== undefined) {
      leaver.close();
      await eventually(() => !first.state().seats[seat].connected);
      seq = await accepted(first.send({ type: "giveSeatToPerson", seat, member: heir.welcome.member }));
      clients[index] = await enter({ token: leaver.token });
    } else if (step === steps - 2) {
      seq = await accepted(first.send({ type: "endMatch" }));
    } else if (dice === 3 || first.state().paused) {
      seq = await accepted(first.send({ type: first.state().paused ? "resume" : "pause" }));
    } else if (awaiting.length === 0) {
      // Timers take real time, so a game that has them gets fewer steps, and fewer mistakes to wait out.
      steps = Math.min(steps, Math.max(30, step + 3));
      pack = defaultPack;
      seq = current + 1;
    } else {
      const due = pick(awaiting, random);
      const mover = clients.find((client) => seatFor(client) === due);
      await mover.reach(current);
      const reply = await mover.send(moveFor(mover.state(), due, pack));
      if (reply.ok) seq = reply.seq;
    }
  }
  return { seen, truth: truthOf(server, code) };
}

test.each(GAME_IDS)(
  "in %s every client's decoded state is exactly its own view after every move",
  async (game) => {
    const { seen, truth } = await playWithComingsAndGoings(game, 600);
    expect(seen.length).toBeGreaterThan(100);
    for (const { state, seat } of seen) {
      const { board, secrets } = truth.get(state.seq).play;
      expect(viewOf(state, seat)).toEqual(plain({ board, seat, secret: secrets[seat] }));
      const withSecrets = state.seats.flatMap((info, index) =>
        GAME_IDS.some((id) => id in info) ? [index] : [],
      );
      expect(withSecrets).toEqual(seat === undefined ? [] : [seat]);
    }
  },
);

test("no byte sent to a Match & Collect client names a card that it has not been shown", async () => {
  const { seen, truth } = await playWithComingsAndGoings("match-collect", 250);
  // A move may name only what was in sight just before or after it. An arrival also brings the history.
  const shown = (from: number, to: number, seat?: number) => {
    const plays = [...truth.values()]
      .filter(({ seq, play }) => play && seq >= from && seq <= to)
      .map(({ play }) => play);
    return new Set(cardsIn(JSON.stringify(plays.map(({ board, secrets }) => [board, secrets[seat]]))));
  };
  let named = 0;
  for (const { state, seat, bytes } of seen) {
    const arrival = bytes.includes("history");
    const allowed = shown(arrival ? 0 : state.seq - 1, state.seq, seat);
    const cards = cardsIn(bytes);
    named += cards.length;
    expect(
      cards.filter((card) => !allowed.has(card)),
      `seat ${seat} at ${state.seq}`,
    ).toEqual([]);
    const { seed, replayId } = truth.get(state.seq).lobby;
    expect(bytes).not.toContain(seed);
    if (state.status !== "finished") expect(bytes).not.toContain(replayId);
  }
  expect(named).toBeGreaterThan(300);
});

test.each(GAME_IDS)("in %s, someone who resigns is sent no secret from then on", async (game) => {
  const server = await serve();
  const players = await startedTable(server, 3, { game });
  const raw = await tap(server.url, await server.api.join(players[0].code, { token: players[2].token }));
  const watcher = await tap(server.url, await server.api.join(players[0].code, { spectate: true }));
  await watcher.reach(await accepted(raw.send({ type: "resign" })));
  await playAWhile(players.slice(0, 2), 30);
  const seq = await accepted(players[0].send({ type: "pause" }));
  for (const client of [raw, watcher]) await client.reach(seq);
  expect(raw.state()).toEqual(watcher.state());
  expect(raw.events).toEqual(watcher.events);
});

test.each(GAME_IDS)("in %s, packed events tell each person just what plain ones do", async (game) => {
  const server = await serve();
  const players = await startedTable(server, 2, { game });
  const watcher = await server.join(players[0].code, { spectate: true });
  const twins = await Promise.all(
    [...players, watcher].map(async (client) => {
      const plain = await tap(server.url, await server.api.join(client.code, { token: client.token }));
      const packed = [];
      client.subscribe((events) => packed.push(...events));
      return { client, plain, packed };
    }),
  );
  await playAWhile(players, 30);
  const seq = await accepted(players[0].send({ type: "pause" }));
  for (const { client, plain, packed } of twins) {
    await Promise.all([plain.reach(seq), client.until(() => client.seq >= seq)]);
    expect(packed.length).toBeGreaterThan(2);
    expect(packed).toStrictEqual(plain.events);
  }
});

test("a player's state holds one array named hand, and a spectator's none", async () => {
  const server = await serve();
  const players = await startedTable(server, 3);
  const watcher = await server.join(players[0].code, { spectate: true });
  await playOn(players, () => players[0].state["match-collect"].phase === "summary");
  const hands = (state: object) => JSON.stringify(state).split('"hand":[').length - 1;
  expect([...players, watcher].map(({ state }) => hands(state))).toEqual([1, 1, 1, 0]);
});

test("a token is good for one table, and is stored only as a hash", async () => {
  const server = await serve();
  const [one, other] = [await server.create(), await server.create()];
  expect(await codeOf(server.api.join(other.code, { token: one.token }))).toBe("bad-token");
  const stored = JSON.stringify(query(server.dataDir, "SELECT * FROM entries"));
  expect(stored).toContain(one.member);
  expect(stored).not.toContain(one.token);
});

test("the log is JSON, and holds no card, seed, token, password or person's text", async () => {
  const lines: string[] = [];
  const sink = new Writable({ write: (line, _, done) => done(void lines.push(String(line))) });
  const seed = "5e".repeat(32);
  const server = await serve({
    log: pino({ level: "trace" }, sink),
    seed: () => seed,
    env: { SERVER_PASSWORD: "sesame" },
  });
  const players = await startedTable(server, 2, { name: "<b>North", password: "sesame" });
  await players[0].send({ type: "chat", text: "<i>aside" });
  await players[0].play({ type: "discard", card: "gate-1" });
  await playOn(players);
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual(
    expect.arrayContaining(["table created", "match finished"]),
  );
  const text = lines.join("");
  expect(cardsIn(text)).toEqual([]);
  for (const secret of [seed, "sesame", "North", "aside", ...players.map(({ token }) => token)]) {
    expect(text).not.toContain(secret);
  }
});
