import { createECDH } from "node:crypto";
import { reach, startedTable } from "@matchtable/testing/play";
import { decrypt, startPushService } from "@matchtable/testing/push-service";
import { HOUR, movableClock, slowTable, takeTurn } from "@matchtable/testing/slow-table";
import { eventually, query } from "@matchtable/testing/suite";
import { accepted, codeOf, startTestServer, type TestServer } from "@matchtable/testing/test-server";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { readSettings } from "../src/index.ts";
import { allowedEndpoint } from "../src/push/endpoint.ts";

let server: TestServer;
let service: Awaited<ReturnType<typeof startPushService>>;
beforeAll(async () => {
  service = await startPushService();
  server = await startTestServer({ env: { PUSH_HOSTS: service.host, PUSH_CONTACT: "mailto:a@example.org" } });
});
afterAll(async () => {
  await server.close();
  service.close();
});

async function subscribed({ code, token }, ...answers) {
  const browser = service.newBrowser(...answers);
  await server.api.subscribe(code, token, browser.subscription);
  return browser;
}

const rowsAt = ({ code }) => query(server.dataDir, "SELECT * FROM subscriptions WHERE code = ?", code);
const waitingAt = (table) => rowsAt(table).filter(({ send_at }) => send_at !== null);
const answer = (status, headers?) => (response) => response.writeHead(status, headers).end();

async function goAway(player, watcher) {
  player.close();
  await watcher.until(() => !watcher.state.seats[player.seat].connected);
}

test("the mock service reads the example in RFC 8291", () => {
  const key = createECDH("prime256v1");
  key.setPrivateKey("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94", "base64url");
  const body =
    "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN";
  expect(
    decrypt(Buffer.from(body, "base64url"), key, Buffer.from("BTBZMqHH6r4Tts7J_aSIgg", "base64url")),
  ).toBe("When I grow up, I want to be a watermelon");
});

test("a turn and the end each send one signed message with no card, under a key that outlasts a restart", async () => {
  const { publicKey } = await server.api.pushKey();
  const [host, guest] = await slowTable(server);
  const { code } = host;
  const { received } = await subscribed(guest);
  await goAway(guest, host);
  await server.restart();
  await takeTurn(host);
  await accepted(host.send({ type: "chat", text: "Your go" }));
  await eventually(() => received.length > 0 && waitingAt(host).length === 0);
  await accepted(host.send({ type: "endMatch" }));
  await eventually(() => received.length > 1);

  expect(received.map(({ message }) => message)).toEqual(
    ["turn", "finished"].map((type) => ({ type, code, game: "match-collect" })),
  );
  const [{ headers, vapid, bytes }] = received;
  expect(headers).toMatchObject({ ttl: "1209600", urgency: "high", "content-encoding": "aes128gcm" });
  expect(headers.topic).toMatch(/^[\w-]{32}$/);
  expect(bytes).toBeLessThanOrEqual(4096);
  expect(vapid).toMatchObject({ publicKey, aud: `http://${service.host}`, sub: "mailto:a@example.org" });
  expect((vapid.exp * 1000 - Date.now()) / HOUR).toSatisfy((hours) => hours > 0 && hours <= 24);
});

test("at a live table a connected page is notified unless it says that it is on screen, or moves", async () => {
  const clock = movableClock();
  const [host, guest] = await startedTable(server, 2, { options: { youngest: 0 } });
  const { received } = await subscribed(guest);
  const hostPlays = async () => {
    await takeTurn(host);
    await eventually(() => rowsAt(host)[0].seq === host.seq);
  };
  await hostPlays();
  await server.api.seen(guest.code, guest.token, host.seq);
  expect(waitingAt(host)).toEqual([]);
  await takeTurn(guest);
  await hostPlays();
  await takeTurn(guest);
  await eventually(() => waitingAt(host).length === 0);
  const before = received.length;
  await hostPlays();
  clock.skip(3000);
  await eventually(() => received.length > before);
  expect(received.at(-1)).toMatchObject({ message: { type: "turn" }, headers: { ttl: "3600" } });
});

test("a dead subscription is dropped, a busy or broken one is tried again, and one that hangs holds up nothing", async () => {
  const clock = movableClock();
  const [host, guest] = await slowTable(server);
  const hung = [];
  const hangs = await subscribed(guest, (response) => hung.push(response));
  const busy = await subscribed(guest, answer(429, { "retry-after": "600" }));
  const broken = await subscribed(guest, answer(503));
  for (const status of [404, 410]) await subscribed(guest, answer(status));
  await goAway(guest, host);
  await takeTurn(host);
  const waits = () => waitingAt(host).map(({ send_at }) => send_at - Date.now());
  await eventually(() => hung[0] && rowsAt(host).length === 3 && Math.max(...waits()) > 500_000);
  await accepted(host.send({ type: "chat", text: "Still here" }));
  hung[0].destroy();
  clock.skip(100_000);
  await eventually(() => hangs.received.length === 2 && broken.received.length === 2);
  expect(busy.received).toHaveLength(1);
  await server.restart(() => clock.skip(500_000));
  await eventually(() => busy.received.length === 2 && waits().length === 0);
});

test("subscriptions need a seat, are limited in number, and end on request or with the seat", async () => {
  const [host, guest] = await slowTable(server);
  const { code, token } = guest;
  const watcher = await server.join(code, { spectate: true });
  expect(await codeOf(subscribed(watcher))).toBe("not-seated");
  expect(await codeOf(subscribed({ code, token: "wrong" }))).toBe("bad-token");
  expect(await codeOf(server.api.unsubscribe(code, "wrong"))).toBe("bad-token");
  const { subscription } = await subscribed(guest);
  const offCurve = { ...subscription, keys: { ...subscription.keys, p256dh: `B${"A".repeat(86)}` } };
  expect(await codeOf(server.api.subscribe(code, token, offCurve))).toBe("bad-request");
  await server.api.subscribe(code, token, subscription);
  await server.api.unsubscribe(code, host.token, subscription.endpoint);
  expect(rowsAt(host)).toHaveLength(1);
  for (let more = 0; more < 5; more++) await subscribed(guest);
  await server.api.unsubscribe(code, token, (await subscribed(guest)).subscription.endpoint);
  expect(rowsAt(host)).toHaveLength(4);
  await fetch(`${server.url}api/tables/${code}/push`, {
    method: "DELETE",
    headers: { authorization: `Bearer ${token}` },
  });
  expect(rowsAt(host)).toEqual([]);
  await subscribed(guest);
  await reach([host], await accepted(host.send({ type: "removePerson", member: guest.member })));
  await eventually(() => rowsAt(host).length === 0);
});

test("someone who has given up their seat is not told of a match's end", async () => {
  const host = await server.create();
  const [watcher, player] = [
    await server.join(host.code, { name: "Watcher" }),
    await server.join(host.code, { name: "Player" }),
  ];
  const browsers = [await subscribed(watcher), await subscribed(player)];
  await accepted(watcher.send({ type: "stand" }));
  await accepted(host.send({ type: "start" }));
  const end = await accepted(host.send({ type: "endMatch" }));
  await server.restart();
  const told = rowsAt(host).filter(({ seq }) => seq === end);
  expect(told.map(({ data }) => JSON.parse(data).endpoint)).toEqual([browsers[1].subscription.endpoint]);
});

describe("an endpoint", () => {
  test("on a host that is not listed is refused, and is not reached by a redirect or from the store", async () => {
    const other = await startPushService();
    onTestFinished(() => other.close());
    const { subscription } = other.newBrowser();
    const [host, guest] = await slowTable(server);
    const refused = await server.api.subscribe(guest.code, guest.token, subscription).catch((error) => error);
    expect(refused).toMatchObject({ status: 400, code: "bad-endpoint" });
    // As if PUSH_HOSTS had listed it before.
    await subscribed(guest);
    query(
      server.dataDir,
      "UPDATE subscriptions SET data = ? WHERE code = ?",
      JSON.stringify(subscription),
      host.code,
    );
    const { received } = await subscribed(guest, answer(307, { location: subscription.endpoint }));
    await goAway(guest, host);
    await takeTurn(host);
    await eventually(() => received.length === 1 && waitingAt(host).length === 0);
    expect(other.requests).toBe(0);
  });

  // These are only parsed.
  const allows = (endpoint, PUSH_HOSTS?) =>
    typeof allowedEndpoint(endpoint, readSettings({ PUSH_HOSTS })) === "string";

  test.each([
    ["https://push.example/a", true],
    ["HTTPS://Push.Example:443/a", true],
    ["https://a.b.many.example/a", true],
    ["https://port.example:8443/a", true],
    ["https://port.example/a", false],
    ["http://push.example/a", false],
    ["https://push.example:8443/a", false],
    ["https://a.many.example:8443/a", false],
    ["https://push.example.other.test/a", false],
    ["https://notmany.example/a", false],
    ["https://push.example@other.test/a", false],
    ["https://user@push.example/a", false],
    ["https://other.test\\@push.example/a", false],
    ["https://other.test#.many.example", false],
    ["https://localhost/a", false],
    ["file://push.example/a", false],
    ["push.example", false],
  ])("%s is allowed: %s", (endpoint, allowed) => {
    expect(allows(endpoint, "push.example, *.many.example,port.example:8443")).toBe(allowed);
  });

  test("is by default one of the browser makers', and with an empty list none", () => {
    const makers = [
      "fcm.googleapis.com",
      "updates.push.services.mozilla.com",
      "web.push.apple.com",
      "a.notify.windows.com",
    ];
    expect(makers.filter((host) => allows(`https://${host}/a`))).toEqual(makers);
    expect(makers.filter((host) => allows(`https://${host}/a`, ""))).toEqual([]);
    expect(allows(`http://${service.host}/a`)).toBe(false);
    expect(() => readSettings({ PUSH_HOSTS: "https://push.example" })).toThrow(/PUSH_HOSTS/);
  });
});
