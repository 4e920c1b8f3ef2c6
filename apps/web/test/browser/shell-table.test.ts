import { games } from "@matchtable/rules/games";
import { awaitedPlayer, moveFor, playOn, startedTable } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import { expect, test, vi } from "vitest";
import {
  addBot,
  browserSuite,
  button,
  checkScreen,
  createTable,
  joinTable,
  onScreen,
  openSeat,
  watchTable,
} from "./harness.ts";

const SHORT = { options: { length: "shorter" } };
const PATIENT = { timeout: 30_000 };
const seatRow = (page, text) =>
  page.getByRole("list", { name: "Seats" }).getByRole("listitem").filter({ hasText: text });

browserSuite("at the table", { env: { STAND_IN_SECONDS: "0.3" } }, (app) => {
  test("the host arranges the lobby, and everyone sees it", async () => {
    const page = await app.visit();
    const code = await createTable(page);
    expect(await button(page, "Start the match").isDisabled()).toBe(true);
    const guest = await app.visit({ size: "phone" });
    await watchTable(guest, code);
    await button(guest, "Take a seat").tap();
    await guest.getByRole("textbox", { name: "Your name" }).fill("Bee");
    await button(guest, "Save").tap();
    await seatRow(guest, "Bee").getByRole("button", { name: "Change your name" }).tap();
    await guest.getByRole("textbox", { name: "Your name" }).fill("Bo");
    await button(guest, "Save").tap();
    await seatRow(page, "Bo").waitFor();

    await addBot(page, "easy");
    await addBot(page, "hard");
    await button(page, "Remove Otter").click();
    await page.getByRole("radio", { name: "Memory" }).click();
    await page.getByRole("radio", { name: "1 min" }).click();
    await page.getByRole("switch", { name: "Lock the table" }).click();
    await button(page, "Stand up and watch").click();
    await guest.getByRole("heading", { name: "Memory", level: 1 }).waitFor();
    await guest.getByRole("radio", { name: "1 min", checked: true, disabled: true }).waitFor();
    await guest.getByRole("list", { name: "Watching" }).getByText("Ada").waitFor();
    expect(await app.server.api.table(code)).toMatchObject({
      locked: true,
      seats: [{ name: "Bo" }, { name: "Heron", bot: true }],
    });
    await checkScreen(page);

    await button(page, "Options for Bo").click();
    await button(page, "Make them the host").click();
    await button(guest, "Options for Ada").tap();
    await button(guest, "Remove from the table").tap();
    await button(guest, "Remove").tap();
    await page.getByRole("heading", { name: "You are no longer at this table" }).waitFor();
  });

  test("a refused choice says why and springs back", async () => {
    const host = await app.server.create({ game: "match-mastery" });
    for (let bots = 0; bots < 4; bots++) await accepted(host.send({ type: "addBot" }));
    const page = await app.visit({ size: "phone" });
    await openSeat(page, host);
    await page.getByRole("radio", { name: "Memory" }).tap();
    await page.locator(".toast").getByText("at most 4").waitFor();
    await page.getByRole("radio", { name: "Match Mastery", checked: true }).waitFor();
  });

  test("names and chat stay text, and spectators' chat stays with spectators", async () => {
    const name = "<img src=x>";
    const text = '<script>throw 1</script><a href="//x.test">=1+1</a>';
    const host = await app.server.create({ name });
    const player = await app.visit({ size: "phone" });
    await joinTable(player, host.code, "Bo");
    const watcher = await app.visit();
    await watchTable(watcher, host.code);
    await watcher.getByRole("textbox", { name: "Message" }).fill("Psst");
    await button(watcher, "Send").click();
    await watcher.getByRole("img", { name: "To spectators only" }).waitFor();
    await accepted(host.send({ type: "chat", text }));

    await button(player, "Chat, 1 unread").tap();
    const lines = player.getByRole("region", { name: "Messages" }).getByRole("listitem");
    expect(await lines.allTextContents()).toEqual([`${name} ${text}`]);
    await button(player, "Well played").tap();
    await watcher.getByRole("img", { name: "Well played" }).waitFor();
    await checkScreen(player);
    for (const page of [player, watcher])
      expect(await page.locator("body script, img[src=x], a[href*='x.test']").count()).toBe(0);
  });

  test("a phone that slept through the start lands in the match, and rides out a restart", async () => {
    const host = await app.server.create();
    const page = await app.visit({ size: "phone" });
    await joinTable(page, host.code, "Bo");
    await accepted(host.send({ type: "setSettings", settings: { standIns: false } }));
    const banner = page.getByRole("status").getByText("Reconnecting");
    await page.evaluate(() => Object.assign(window, { neverReloaded: true }));

    await page.route("**/join", (route) => route.abort());
    await app.server.restart(() => banner.waitFor());
    await accepted(host.send({ type: "start" }));
    await page.unroute("**/join");
    await onScreen(page, "match");
    await banner.waitFor({ state: "hidden" });
    expect(await page.evaluate(() => "neverReloaded" in window)).toBe(true);

    const probesOnWaking = await page.evaluate(() => {
      let probes = 0;
      WebSocket.prototype.send = () => probes++;
      document.dispatchEvent(new Event("visibilitychange"));
      return probes;
    });
    expect(probesOnWaking).toBe(1);
  });

  test("a dropped player is shown, gets a stand-in, and is handed the seat back in a new browser", async () => {
    const [host, other] = await startedTable(app.server, 3);
    const page = await app.visit();
    await openSeat(page, host);
    await page.getByRole("radio", { name: "People" }).click();
    other.close();
    await seatRow(page, "bot standing in").waitFor();
    await button(page, "Options for Player 1").click();
    await button(page, "Give the seat to a bot").click();
    await seatRow(page, "Normal bot").waitFor();

    const returned = await app.visit({ size: "phone" });
    await openSeat(returned, other);
    await button(returned, "Take it back").tap();
    await host.until(() => !host.state.seats[1].bot);
    await returned.context().close();

    const stranger = await app.server.join(host.code, { spectate: true, name: "Bo" });
    await seatRow(page, "bot standing in").getByRole("button").click();
    await button(page, "Give the seat to Bo").click();
    await stranger.until(() => stranger.seat === 1);
    await checkScreen(page);
  });

  test("moves are read out and listed, and a turn is signalled", async () => {
    const players = await startedTable(app.server);
    const waiting = players.find(({ seat, state }) => !state.awaiting.includes(seat));
    const page = await app.visit({ size: "phone" });
    await page.evaluate(() => {
      window.calls = [];
      navigator.vibrate = () => window.calls.push("buzz");
      navigator.wakeLock.request = async () => void window.calls.push("awake");
    });
    await openSeat(page, waiting);
    await button(page, "History").tap();
    expect(await page.title()).not.toContain("Your turn");
    await playOn(players, () => waiting.state.awaiting.includes(waiting.seat));

    await expect.poll(() => page.title(), PATIENT).toContain("Your turn");
    await expect.poll(() => page.evaluate(() => window.calls), PATIENT).toEqual(["awake", "buzz"]);
    const last = await page.getByRole("dialog").getByRole("listitem").last().textContent();
    const spoken = await page.locator("dialog [aria-live] > p").allTextContents();
    expect(spoken).toEqual(expect.arrayContaining([last, "Your turn."]));
    await checkScreen(page);
  });

  test("a double tap under lag is one move, shown as pending, and a fault suspends the table", async () => {
    const players = await startedTable(app.server);
    const mover = await awaitedPlayer(players);
    const page = await app.visit({ size: "phone" });
    await openSeat(page, mover);
    const deck = page.getByRole("button", { name: /deck/i }).first();
    await deck.waitFor();
    await page.evaluate(() => {
      const { send } = WebSocket.prototype;
      window.held = [];
      WebSocket.prototype.send = function (frame) {
        window.held.push(send.bind(this, frame.slice()));
      };
      window.release = () => {
        WebSocket.prototype.send = send;
        for (const frame of window.held) frame();
      };
    });
    const { seq } = mover.state;
    await deck.evaluate((button) => [button.click(), button.click()]);
    await page.locator("header[data-pending=true]").waitFor();
    await page.evaluate(() => window.release());
    await page.locator("header[data-pending=false]").waitFor();
    expect(await accepted(mover.send({ type: "chat", text: "Drawn" }))).toBe(seq + 2);
    expect(await page.locator(".toast-problem").count()).toBe(0);

    using _fault = vi.spyOn(games["match-collect"], "play").mockImplementation(() => {
      throw new Error("A bug in the rules");
    });
    await mover.play(moveFor(mover.state, mover.seat));
    await page.getByRole("heading", { name: "This table is suspended" }).waitFor();
  });

  test("a spectator on a television can hide the code everywhere, also across a reload", async () => {
    const host = await app.server.create();
    const page = await app.visit({ size: "television" });
    await openSeat(page, host);
    await watchTable(page, host.code);
    await page.getByText("You are watching").waitFor();
    await page.getByRole("img", { name: "QR code" }).waitFor();
    await button(page, "Hide the code").click();
    await page.waitForURL("**/#/table");
    await page.reload();
    await onScreen(page, "lobby");
    expect(await page.getByRole("img", { name: "QR code" }).count()).toBe(0);
    expect(await page.locator("html").textContent()).not.toContain(host.code);

    await accepted(host.send({ type: "addBot" }));
    await accepted(host.send({ type: "start" }));
    await onScreen(page, "match");
    expect(page.url() + (await page.content())).not.toContain(host.code);
    expect(host.state.spectators).toBe(1);
  });

  test("one tap opens the rematch, and leaves the result with whoever is still reading", async () => {
    const players = await startedTable(app.server, 2, SHORT);
    await playOn(players);
    const [eager, reader] = [await app.visit(), await app.visit({ size: "phone", dark: true })];
    const winner = players[0].state.result.winners[0];
    await openSeat(eager, players[winner]);
    await openSeat(reader, players[1 - winner]);
    await eager.getByRole("heading", { name: /^You/, level: 2 }).waitFor();
    const standings = reader.getByRole("list", { name: "Standings" }).getByRole("listitem");
    expect(await standings.first().textContent()).toContain(
      `${players[0].state.result.scores[winner]} points`,
    );
    await checkScreen(eager);

    await button(eager, "Rematch").click();
    await onScreen(eager, "lobby");
    await button(reader, "Go to the lobby").waitFor();
    expect(await standings.count()).toBe(2);
    await checkScreen(reader);
    await button(reader, "Go to the lobby").tap();
    await seatRow(reader, "(you)").waitFor();
  });

  test("alone with bots, one tap deals again with fresh bits", async () => {
    const host = await app.server.create(SHORT);
    await accepted(host.send({ type: "addBot" }));
    await accepted(host.send({ type: "start" }));
    await playOn([host]);
    host.close();
    const page = await app.visit({ size: "phone" });
    await openSeat(page, host);
    await button(page, "Play again").tap();
    await onScreen(page, "match");
    const { state } = await app.server.join(host.code, { spectate: true });
    expect(state.seats[0].contributed).toBe(true);
  });
});
