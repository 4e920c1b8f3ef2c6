import { PLACE_CARDS } from "@matchtable/rules/deck";
import { isFace } from "@matchtable/rules/memory";
import { reach, startedTable } from "@matchtable/testing/play";
import { accepted, codeOf, startTestServer, type TestServer } from "@matchtable/testing/test-server";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { tap } from "./raw-client.ts";

let server: TestServer;
let time = 0;

beforeAll(async () => {
  // Table time moves only when a test says so, so no cards turn back early on a busy machine.
  time = Math.ceil(performance.now());
  vi.spyOn(performance, "now").mockImplementation(() => time);
  server = await startTestServer();
});

afterAll(async () => {
  await server.close();
  vi.restoreAllMocks();
});

const facesIn = (data: unknown) => {
  const text = typeof data === "string" ? data : JSON.stringify(data);
  return PLACE_CARDS.map((card) => card.id)
    .filter((id) => text.includes(id))
    .sort();
};
const boardOf = (client) => client.state.memory;
const tapInto = async (code, body) => tap(server.url, await server.api.join(code, body));

/** Lets the cards that are showing turn back. Any move makes the table look at its clock. */
async function turnBack(clients) {
  const [first] = clients;
  time += boardOf(first).until - first.now();
  await accepted(first.send({ type: "mode", mode: boardOf(first).players[first.seat].mode }));
  await first.until(() => boardOf(first).until === undefined);
  await reach(clients, first.state.seq);
}

/** A table of 32 cards in its preview. The player to start comes first. */
async function previewing(people) {
  const seated = await startedTable(server, people, { game: "memory", options: { size: 32 } });
  for (const player of seated) await reach(seated, await accepted(player.play({ type: "ready" })));
  const { active, slots: layout } = boardOf(seated[0]);
  const players = [...seated.slice(active), ...seated.slice(0, active)];
  const flip = (card, mode?) => ({ type: "flip", slot: layout.indexOf(card), mode });
  const play = async (player, move) => reach(players, await accepted(player.play(move)));
  // Sorted, each four cards are one place: blue, green, red, yellow.
  return { players, code: players[0].code, cards: layout.toSorted(), flip, play };
}

describe("on the wire", () => {
  test("no face is sent before the preview", async () => {
    const [player] = await startedTable(server, 1, { game: "memory" });
    const own = await tapInto(player.code, { token: player.token });
    expect(own.state().memory.slots).toHaveLength(16);
    expect(facesIn(own.drain())).toEqual([]);
    await own.reach(await accepted(player.play({ type: "ready" })));
    expect(facesIn(own.drain())).toHaveLength(16);
    own.close();
  });

  test("each viewer is sent the faces that are showing to them, and no others", async () => {
    const { players, code, cards, flip, play } = await previewing(2);
    const [first, second] = players;
    await turnBack(players);
    const bodies = [{ token: first.token }, { token: second.token }, { spectate: true }];
    const taps = await Promise.all(bodies.map((body) => tapInto(code, body)));
    /** Checks the decoded state, and the bytes since the last check, of both players and a spectator. */
    async function shown(expected: string[][], sent = expected) {
      await Promise.all(taps.map((viewer) => viewer.reach(first.state.seq)));
      expect(taps.map((viewer) => facesIn(viewer.state()))).toEqual(expected);
      expect(taps.map((viewer) => facesIn(viewer.drain()))).toEqual(sent);
    }
    const toAll = (...faces: string[]) => [faces, faces, faces];
    await shown(toAll());

    await play(first, { type: "peek" });
    await shown([cards, [], []]);
    expect(await codeOf(first.play(flip(cards[0])))).toBe("cards-showing");
    const latecomer = await tapInto(code, { spectate: true });
    expect(facesIn(latecomer.drain())).toEqual([]);
    await turnBack(players);
    await shown(toAll());

    await play(first, { type: "hint" });
    const hinted = first.view.secret.cards.toSorted();
    expect(hinted).toHaveLength(4);
    await shown([hinted, [], []]);
    await turnBack(players);
    await shown(toAll());

    await play(first, flip(cards[0]));
    await shown(toAll(cards[0]));
    expect(await codeOf(second.play(flip(cards[1])))).toBe("not-your-turn");
    await play(first, flip(cards[1]));
    await shown(toAll(cards[0], cards[1]), toAll(cards[1]));
    await turnBack(players);
    await shown(toAll());

    await play(second, flip(cards[4]));
    await play(second, flip(cards[8]));
    await shown(toAll(), toAll(cards[4], cards[8]));

    // A new connection gets the whole state and the history: of the flipped cards, only the cleared pair.
    for (const body of bodies) {
      const again = await tapInto(code, body);
      expect(facesIn(again.drain())).toEqual([cards[4], cards[8]]);
      again.close();
    }
    for (const path of ["rewind", "replay"]) {
      const response = await fetch(`${server.url}api/tables/${code}/${path}`, {
        headers: { authorization: `Bearer ${latecomer.token}` },
      });
      expect([response.ok, facesIn(await response.text())]).toEqual([false, []]);
    }
    for (const viewer of [...taps, latecomer]) viewer.close();
  });
});

/** Each gives the player's client afterwards. */
const INTERRUPTIONS = {
  "a reload": async (player) => {
    player.close();
    return server.join(player.code, { token: player.token });
  },
  "a second tab": (player) => server.join(player.code, { token: player.token }),
  "a restart": async (player) => {
    await server.restart(async () => {
      await player.until(() => player.link === "reconnecting");
      time += 60_000;
    });
    player.wake();
    await player.until(() => player.link === "open");
    return player;
  },
};

describe.each(Object.entries(INTERRUPTIONS))("after %s", (_, interrupt) => {
  test.each(["preview", "peek"])("a %s has only the time that it had left", async (phase) => {
    const { players, cards, play } = await previewing(1);
    if (phase === "peek") {
      await turnBack(players);
      await play(players[0], { type: "peek" });
    }
    const before = players[0].view;
    time += 3000;
    const player = await interrupt(players[0]);
    expect(player.view).toEqual(before);
    expect(facesIn(player.view)).toEqual(cards);
    expect(boardOf(player).until - player.now()).toBe(1000);
    expect(await codeOf(player.play({ type: "ready" }))).toBe("already-ready");

    await turnBack([player]);
    const later = await interrupt(player);
    expect(facesIn([later.state, later.history])).toEqual([]);
    later.close();
  });

  test("an offer is still open, with its clock stopped", async () => {
    const { players, cards, flip, play } = await previewing(1);
    await turnBack(players);
    time += 2000;
    await play(players[0], flip(cards[0]));
    await play(players[0], flip(cards[1], "location"));
    time += 5000;
    const player = await interrupt(players[0]);
    expect(boardOf(player).phase).toBe("offer");
    expect(boardOf(player).clock).toEqual({ counted: 2000 });
    expect(boardOf(player).slots.filter(isFace).sort()).toEqual(cards.slice(0, 2));
    await accepted(player.play({ type: "accept" }));
    await accepted(player.play(flip(cards[2])));
    expect(boardOf(player).players[0].score).toBe(100);
    player.close();
  });
});
