import { CLASS_SETTINGS, isNickname } from "@matchtable/protocol";
import { startedTable } from "@matchtable/testing/play";
import { serve } from "@matchtable/testing/suite";
import { accepted, codeOf } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";

const device = "one browser's own secret";
const CHAT = { type: "chat", text: "hello" };
const CLAP = { type: "react", reaction: "clap" };

test.each([
  ["on", ["accepted", "accepted"]],
  ["reactions", ["chat-off", "accepted"]],
  ["off", ["chat-off", "chat-off"]],
])("with chat %s, a line and a reaction are %j", async (chat, codes) => {
  const server = await serve();
  const host = await server.create();
  const guest = await server.join(host.code, { name: "East" });
  await accepted(host.send({ type: "setSettings", settings: { chat } }));
  await accepted(host.send({ type: "setSettings", settings: { locked: true } }));
  await server.restart();
  expect([await codeOf(guest.send(CHAT)), await codeOf(guest.send(CLAP))]).toEqual(codes);
});

test("a muted person stays muted after leaving and coming back, until the host lets them speak", async () => {
  const server = await serve();
  const host = await server.create();
  const guest = await server.join(host.code, { name: "East", device });
  await accepted(host.send({ type: "mute", member: guest.member, muted: true }));
  expect(host.state.seats.map(({ muted }) => muted)).toEqual([false, true]);
  expect([await codeOf(guest.send(CHAT)), await codeOf(guest.send(CLAP))]).toEqual(["muted", "muted"]);
  await accepted(guest.send({ type: "leave" }));
  const back = await server.join(host.code, { spectate: true, device });
  expect([await codeOf(back.send(CHAT)), back.state.watchers[0].muted]).toEqual(["muted", true]);
  await accepted(host.send({ type: "mute", member: back.member, muted: false }));
  await accepted(back.send(CHAT));
});

test("a deleted line, or a changed name, leaves every screen, every later welcome and the replay", async () => {
  const server = await serve();
  const [host, guest] = await startedTable(server);
  const watcher = await server.join(host.code, { spectate: true });
  await accepted(watcher.send({ type: "chat", text: "aside" }));
  const seq = await accepted(guest.send({ type: "chat", text: "rude" }));
  await accepted(guest.send(CHAT));
  await accepted(host.send({ type: "deleteChat", seq }));
  const said = ({ chat }) => chat.map(({ name, text }) => `${name}: ${text}`);
  await guest.until(() => guest.chat.length === 1);
  await accepted(host.send({ type: "rename", member: guest.member, name: "East" }));
  await watcher.until(() => watcher.chat.at(-1).name === "East");
  expect([said(host), said(watcher)]).toEqual([["East: hello"], ["Spectator: aside", "East: hello"]]);
  await server.restart();
  expect(said(await server.join(host.code, { spectate: true }))).toEqual(said(watcher));
  await accepted(host.send({ type: "endMatch" }));
  expect((await server.api.replay(host.state.replay)).seats).toEqual([{ name: "Host" }, { name: "East" }]);
});

test("a removal lasts for that browser, through a rematch and a restart, until the host allows them back", async () => {
  const server = await serve();
  const host = await server.create();
  const guest = await server.join(host.code, { name: "East", device });
  await accepted(host.send({ type: "start" }));
  for (const intent of [
    { type: "removePerson", member: guest.member },
    { type: "endMatch" },
    { type: "rematch" },
  ])
    await accepted(host.send(intent));
  await server.restart();
  const attempts = [{ name: "West" }, { spectate: true }, { name: "West", key: "a key that is quite new" }];
  for (const body of attempts)
    expect(await codeOf(server.api.join(host.code, { ...body, device }))).toBe("removed");
  await server.join(host.code, { name: "South", device: "another browser's secret" });
  expect(host.state.removed).toBe(1);
  await accepted(host.send({ type: "allowRemoved" }));
  await server.join(host.code, { name: "East", device });
});

test("a host who mutes or removes a second tab of their own browser is not shut out", async () => {
  const server = await serve();
  const host = await server.create({ device });
  const { member } = await server.join(host.code, { spectate: true, device });
  for (const intent of [{ type: "mute", member, muted: true }, { type: "removePerson", member }, CHAT])
    await accepted(host.send(intent));
  await server.join(host.code, { spectate: true, device });
});

test("for a class, only the host can give anyone a name that is not an offered nickname", async () => {
  const server = await serve();
  const host = await server.create();
  await accepted(host.send({ type: "setSettings", settings: CLASS_SETTINGS }));
  const [typed, offered] = [
    await server.join(host.code, { name: "Rude" }),
    await server.join(host.code, { spectate: true, name: "Calm Fox" }),
  ];
  expect([isNickname(typed.state.seats[1].name), offered.state.watchers[0].name.slice(0, 8)]).toEqual([
    true,
    "Calm Fox",
  ]);
  for (const name of ["Rude", "Calm Fox Rude"])
    expect(await codeOf(typed.send({ type: "rename", name }))).toBe("nicknames-only");
  await accepted(typed.send({ type: "rename", name: "Wise Seal" }));
  await accepted(host.send({ type: "rename", member: typed.member, name: "East" }));
  expect(host.state.seats[1].name).toBe("East");
});

test("a host who is watching speaks to the whole table", async () => {
  const server = await serve();
  const host = await server.create();
  const guest = await server.join(host.code, { name: "East" });
  for (const intent of [{ type: "stand" }, CHAT]) await accepted(host.send(intent));
  await guest.until(() => guest.chat.length > 0);
  expect(guest.chat).toMatchObject([{ name: "Host", channel: "players" }]);
});
