import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { CODE_ALPHABET } from "@matchtable/protocol";
import { playOn, reach } from "@matchtable/testing/play";
import { eventually, post, serve } from "@matchtable/testing/suite";
import { accepted, codeOf } from "@matchtable/testing/test-server";
import { describe, expect, test } from "vitest";
import { tap } from "./raw-client.ts";

const SHIPPED = { MAX_INTENTS_PER_SECOND: "" };
const TABLE = { game: "memory", name: "North" } as const;
const wrongCode = (index: number) =>
  `ZZZZ${CODE_ALPHABET[Math.floor(index / 19)]}${CODE_ALPHABET[index % 19]}`;
const times = <Value>(count: number, make: (index: number) => Value) =>
  Array.from({ length: count }, (_, i) => make(i));

test("a class of 40 behind one address meets no limit", async () => {
  const server = await serve({ env: { ...SHIPPED, SERVER_PASSWORD: "sesame" } });
  const teacher = await server.create({ password: "sesame" });
  let typed = 0;
  const pupil = async () => {
    for (let slips = 0; slips < 3; slips++) {
      expect(await codeOf(server.api.table(wrongCode(typed++)))).toBe("no-such-table");
      expect(await codeOf(server.create({ password: "sesamy" }))).toBe("wrong-password");
    }
    for (let games = 0; games < 5; games++) await server.api.create({ ...TABLE, password: "sesame" });
    await accepted(
      (await server.join(teacher.code, { spectate: true })).send({ type: "chat", text: "here" }),
    );
  };
  await Promise.all(times(40, pupil));
  expect((await server.api.table(teacher.code)).spectators).toBe(40);
});

test("old seat links, and many people with one old invitation, keep nobody out", async () => {
  const server = await serve({ env: { MAX_WRONG_GUESSES: "5" } });
  const { code } = await server.create();
  for (let link = 0; link < 20; link++) {
    // As the page does: the token first, and if that is plainly refused, the table.
    const refused = await codeOf(server.api.join(wrongCode(link), { token: "old" }));
    if (refused === "no-such-table") await codeOf(server.api.table(wrongCode(link)));
    await codeOf(server.api.join(code, { token: `old-${link}` }));
    expect(await codeOf(server.api.table("BBBBBB"))).toBe("no-such-table");
  }
  expect(await codeOf(server.api.join(code, { name: "Pupil" }))).toBe("accepted");
});

describe("a stranger who guesses", () => {
  test.each(["metrics", "api/info"])(
    "ADMIN_TOKEN at /%s is stopped, and not told when right",
    async (path) => {
      const env = { MAX_WRONG_GUESSES: "3", MAX_REQUESTS_PER_SECOND: "1", ADMIN_TOKEN: "admin" };
      const { url } = await serve({ env });
      const get = async (at: string, token: string) =>
        (await fetch(url + at, { headers: { authorization: `Bearer ${token}` } })).status;
      expect(await get("metrics", "admin")).toBe(200);
      await Promise.all(times(60, () => get(path, "guess")));
      expect(await get("metrics", "admin")).toBe(429);
    },
  );

  test("codes learns nothing more, while people at real tables still get in", async () => {
    const server = await serve({ env: { MAX_WRONG_GUESSES: "5" } });
    const { code, token } = await server.create();
    for (let guess = 0; guess < 5; guess++)
      expect(await codeOf(server.api.table(wrongCode(guess)))).toBe("no-such-table");
    for (const guess of ["ZZZZZZ", code]) {
      expect(await codeOf(server.api.table(guess))).toBe("too-many-guesses");
      expect(await codeOf(server.api.join(guess, { spectate: true }))).toBe("too-many-guesses");
      expect(await codeOf(server.api.join(guess, { token: "guess" }))).toBe("too-many-guesses");
      expect(await codeOf(server.api.studyPack(guess, "guess"))).toBe("too-many-guesses");
    }
    expect(await codeOf(server.api.join(code, { token }))).toBe("accepted");
  });

  test("many codes in one breath gets no more answers than one by one", async () => {
    const server = await serve({ env: { MAX_WRONG_GUESSES: "5" } });
    const { code } = await server.create();
    const guess = (tried: string, last = "") =>
      `GET /api/tables/${tried} HTTP/1.1\r\nHost: test\r\n${last}\r\n`;
    const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
    socket.write(
      times(20, (index) => guess(wrongCode(index))).join("") + guess(code, "Connection: close\r\n"),
    );
    const statuses = [...(await text(socket)).matchAll(/HTTP\/1.1 (\d+)/g)].map(([, status]) =>
      Number(status),
    );
    expect(statuses).toEqual([...times(5, () => 404), ...times(16, () => 429)]);
  });

  test("passwords is stopped, and other addresses behind a trusted proxy are not", async () => {
    const server = await serve({
      env: { MAX_WRONG_GUESSES: "2", SERVER_PASSWORD: "sesame", TRUST_PROXY: "1" },
    });
    const from = async (address: string, password: string) =>
      (await post(`${server.url}api/tables`, { ...TABLE, password }, { "x-forwarded-for": address })).status;
    expect([await from("2001:db8::1", "a"), await from("2001:db8::2", "b")]).toEqual([401, 401]);
    expect(await from("2001:db8::3", "sesame")).toBe(429);
    expect(await from("192.0.2.1", "sesame")).toBe(201);
  });
});

describe("the refusal names the limit on", () => {
  test("tables from one address, which ADMIN_TOKEN passes and a forged header does not", async () => {
    const server = await serve({
      env: { MAX_TABLES_PER_ADDRESS: "1", MAX_TABLES: "2", ADMIN_TOKEN: "admin" },
    });
    const create = (headers = {}) => post(`${server.url}api/tables`, TABLE, headers);
    await create();
    expect(await create({ "x-forwarded-for": "192.0.2.1" })).toMatchObject({
      status: 429,
      code: "too-many-tables",
    });
    expect(await create({ authorization: "Bearer admin" })).toMatchObject({ status: 201 });
    expect(await create({ authorization: "Bearer admin" })).toMatchObject({
      status: 503,
      code: "server-full",
    });
  });

  test("requests", async () => {
    const server = await serve({ env: { MAX_REQUESTS_PER_SECOND: "1" } });
    expect(await Promise.all(times(60, () => codeOf(server.api.info())))).toContain("too-many-requests");
    expect((await fetch(`${server.url}healthz`)).status).toBe(200);
  });

  test("spectators, and tabs", async () => {
    const server = await serve({ env: { MAX_SPECTATORS: "1", MAX_TABS: "2" } });
    const host = await server.create();
    await server.join(host.code, { spectate: true });
    expect(await codeOf(server.api.join(host.code, { spectate: true }))).toBe("too-many-spectators");
    for (let tabs = 0; tabs < 2; tabs++) await server.join(host.code, { token: host.token });
    expect((await eventually(() => host.ending)).code).toBe("too-many-tabs");
  });

  test("chat and intents in one match", async () => {
    const server = await serve({ env: { MAX_CHATS_PER_MINUTE: "2", MAX_INTENTS_PER_MATCH: "3" } });
    const host = await tap(server.url, await server.api.create(TABLE));
    const say = (text: string) => codeOf(host.send({ type: "chat", text }));
    expect(await say("x".repeat(301))).toBe("chat-too-long");
    expect([await say("🂡".repeat(300)), await say("b"), await say("c")]).toEqual([
      "accepted",
      "accepted",
      "chat-too-fast",
    ]);
    await accepted(host.send({ type: "addBot" }));
    expect(await codeOf(host.send({ type: "addBot" }))).toBe("too-many-intents");
    await accepted(host.send({ type: "leave" }));
  });

  test("the size of a match's log, also after a restart, and the lobby can still fill its seats and play", async () => {
    const server = await serve({ env: { MAX_LOG_BYTES: "5000" } });
    const host = await server.create();
    const chat = () => codeOf(host.send({ type: "chat", text: "x".repeat(300) }));
    while ((await chat()) === "accepted");
    await server.restart();
    expect(await chat()).toBe("log-full");
    expect(await codeOf(server.api.join(host.code, { spectate: true }))).toBe("log-full");
    const guest = await server.join(host.code, { name: "Guest" });
    await accepted(host.send({ type: "addBot" }));
    await reach([host, guest], await accepted(host.send({ type: "start" })));
    await playOn([host, guest], (moves) => moves === 2);
  });

  test("the packs uploaded to one lobby, each counted once, and nothing else is refused for them", async () => {
    const server = await serve({ env: { MAX_LOG_BYTES: "50000" } });
    const host = await server.create({ game: "match-mastery" });
    const upload = (letter: string) => {
      const pairs = times(100, (n) => ({ name: `${n}`, meaning: `${n}`.padEnd(300, letter) }));
      return codeOf(server.api.uploadPack(host.code, host.token, { title: "Long", pairs }));
    };
    for (const letter of "aaaab") expect(await upload(letter)).toBe("accepted");
    await server.restart();
    expect(await upload("c")).toBe("log-full");
    await accepted(host.send({ type: "chat", text: "hello" }));
    await accepted(host.send({ type: "addBot" }));
    await accepted(host.send({ type: "start" }));
  });

  test("the rate of intents, and a flood closes the socket", async () => {
    const server = await serve({ env: SHIPPED });
    const host = await tap(server.url, await server.api.create(TABLE));
    const codes = await Promise.all(times(1500, () => codeOf(host.send({ type: "sit" }))));
    expect(new Set(codes.slice(0, 200))).toEqual(new Set(["already-seated"]));
    expect(codes).toContain("rate-limited");
    for (let count = 0; count < 20_000; count++) host.room.send("noise");
    expect(await host.closed).toBe(1008);
  });

  test("the size of a message", async () => {
    const server = await serve();
    const host = await tap(server.url, await server.api.create(TABLE));
    host.socket.send(new Uint8Array(16_385));
    expect(await host.closed).toBe(1009);
  });

  test.each(["api/tables", "matchmake/joinOrCreate/table"])(
    "a body sent to %s, before reading it",
    async (path) => {
      const server = await serve();
      const sending = request(server.url + path, {
        method: "POST",
        headers: { "content-length": 100_000_000 },
      });
      sending.on("error", () => {}).flushHeaders();
      const [response] = await once(sending, "response");
      expect(response.statusCode).toBe(413);
      sending.destroy();
    },
  );

  test("a body of undeclared length", async () => {
    const server = await serve();
    const body = new Blob([JSON.stringify({ ...TABLE, padding: "x".repeat(20_000) })]).stream();
    const headers = { "content-type": "application/json" };
    const response = await fetch(`${server.url}api/tables`, {
      method: "POST",
      headers,
      body,
      duplex: "half",
    });
    expect((await response.json()).error).toMatchObject({
      code: "body-too-large",
      message: expect.stringContaining("16384"),
    });
  });
});

test("responses carry a strict policy that asks nothing of HTTPS, and no CORS", async () => {
  const server = await serve();
  for (const method of ["GET", "OPTIONS"]) {
    const { headers } = await fetch(`${server.url}api/info`, {
      method,
      headers: { origin: "https://example.org" },
    });
    expect([...headers.keys()].filter((name) => /^access-control|^strict-transport/.test(name))).toEqual([]);
    expect(headers.get("content-security-policy")).toMatch(/^default-src 'self'/);
    expect(headers.get("content-security-policy")).not.toMatch(/unsafe|upgrade-insecure|\*/);
    expect(headers.get("x-content-type-options")).toBe("nosniff");
  }
});
