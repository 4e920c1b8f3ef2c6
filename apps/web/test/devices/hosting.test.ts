import { isNickname } from "@matchtable/protocol";
import { startedTable } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  browserSuite,
  button,
  checkScreen,
  joinTable,
  onScreen,
  openSeat,
  watchTable,
} from "../browser/harness.ts";

const PATIENT = { timeout: 30_000 };
const notice = (page: Page, text: string | RegExp) => page.locator(".notice").filter({ hasText: text });
const lines = (page: Page) => page.getByRole("region", { name: "Messages" }).getByRole("listitem");
const closeDialog = (page: Page) => button(page, "Close").last().tap();

async function hears(page: Page, sentence: string) {
  const spoken = async () => (await page.locator("[data-announcer] > p").allTextContents()).join(" ");
  await expect.poll(async () => (await spoken()).replace(/[\u2068\u2069]/g, ""), PATIENT).toContain(sentence);
}

/** Throws unless every control in `within` is big enough for a thumb, and can be brought into sight, at both small sizes. */
async function checkControls(page: Page, within: string) {
  for (const size of [
    { width: 640, height: 360 },
    { width: 360, height: 560 },
  ]) {
    await page.setViewportSize(size);
    const controls = page.locator(within).locator("button:visible, a:visible, summary:visible");
    const faults = await controls.evaluateAll((all) =>
      all.flatMap((control) => {
        control.scrollIntoView({ block: "center" });
        const { x, y, width, height } = control.getBoundingClientRect();
        const reached = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        return reached && Math.min(width, height) > 43.9 ? [] : control.outerHTML.slice(0, 160);
      }),
    );
    expect(await controls.count()).toBeGreaterThan(0);
    expect(faults).toEqual([]);
  }
}

// The bots are too slow to finish any match.
browserSuite("a group in charge of its table", { pace: 10, env: { STAND_IN_SECONDS: "0.3" } }, (app) => {
  async function phoneOf(client) {
    const page = await app.visit({ size: "phone" });
    await openSeat(page, client);
    return page;
  }

  test("a match is paused, resigned and ended, and its win is counted until the host resets it", async () => {
    const [host, guest] = await startedTable(app.server, 3);
    await accepted(host.send({ type: "setSettings", settings: { turnSeconds: 300 } }));
    const [hosting, playing] = [await phoneOf(host), await phoneOf(guest)];

    await button(playing, "Menu").tap();
    expect(await button(playing, /^(Pause|End now)$/).count()).toBe(0);
    await button(playing, "Ask to end").tap();
    await hears(hosting, "Player 1 asks to end the match.");
    await checkControls(hosting, ".notice");
    await button(hosting, "Not now").tap();
    await hears(playing, "The host has chosen to play on.");

    await button(playing, "Menu").tap();
    await button(playing, "Ask for a pause").tap();
    await button(hosting, "Pause").tap();
    await hears(playing, "Host paused the match.");
    await notice(hosting, "You paused the match.").waitFor();
    expect(await notice(playing, "Paused").locator("[translate=no]").textContent()).toBe("Host");
    expect(await playing.getByRole("timer").count()).toBe(0);
    const watching = await app.visit();
    await watchTable(watching, host.code);
    await notice(watching, "Host paused the match.").waitFor();
    expect(await notice(watching, "Paused").getByRole("button").count()).toBe(0);
    await button(watching, "Step back").click();
    await notice(watching, "Paused").waitFor({ state: "detached" });
    await watching.close();
    await button(playing, "Ask to resume").tap();
    await notice(hosting, "Player 1 asks to resume.").waitFor();
    await checkControls(hosting, ".notices");
    await checkScreen(hosting);
    await button(hosting, "Resume").tap();
    await hears(playing, "The match goes on.");

    await button(playing, "Menu").tap();
    await button(playing, "Resign").tap();
    await playing.getByText("a bot plays your cards to the end").waitFor();
    await button(playing, "Resign the match").tap();
    await hears(hosting, "Player 1 resigned.");
    await hears(playing, "You resigned.");
    expect(await button(playing, "Take it back").count()).toBe(0);

    await button(hosting, "Menu").tap();
    await button(hosting, "Resign").tap();
    await hosting.getByText("The match ends now").waitFor();
    await button(hosting, "Cancel").tap();
    await button(hosting, "End now").tap();
    expect(host.state.status).toBe("playing");
    await button(hosting, "End the match").tap();
    await hosting.locator(".result").getByText("Player 1 resigned. The match was ended early").waitFor();
    await hosting
      .getByText("Deal verified")
      .or(hosting.getByText("Moves and scores verified"))
      .first()
      .waitFor();
    const standings = playing.getByRole("list", { name: "Standings" }).getByRole("listitem");
    expect(await standings.last().textContent()).toMatch(/Player 1.*\(you\).*Resigned/);
    await playing.getByRole("heading", { name: "Wins after 1 match" }).waitFor();
    await playing.getByRole("heading", { name: "Your costliest moments" }).waitFor();
    await checkScreen(playing);

    await button(playing, "Rematch").tap();
    await button(hosting, "Go to the lobby").tap();
    await onScreen(hosting, "lobby");
    const wins = hosting.getByRole("list", { name: "Wins after 1 match" }).getByRole("listitem");
    expect(await wins.first().textContent()).toBe(`${host.state.tally.wins[0].name} 1`);
    expect(await wins.allTextContents()).toContain("Player 1 0");
    await hosting.getByText("Each match and its replay").tap();
    const replay = hosting.getByRole("link", { name: /^1\. Match & Collect, won by/ });
    expect(await replay.getAttribute("href")).toContain(host.state.replay);
    await checkControls(hosting, ".lobby-panels");
    await button(hosting, "Reset the wins").tap();
    await button(hosting, "Reset").tap();
    await playing.getByRole("heading", { name: /^Wins/ }).waitFor({ state: "detached" });
    await playing.getByRole("link", { name: "Last match's replay" }).waitFor();
  });

  test("a teacher orders the seats, then moderates the chat, the names and who gets in", async () => {
    const host = await app.server.create();
    const hosting = await phoneOf(host);
    const pupil = await app.visit({ size: "phone" });
    await joinTable(pupil, host.code, "Rude");
    await accepted(host.send({ type: "addBot" }));
    const order = () => host.state.seats.map(({ name }) => name).join();
    expect(await pupil.getByRole("heading", { name: /^Wins/ }).or(button(pupil, "Seat order")).count()).toBe(
      0,
    );

    await button(hosting, "Seat order").tap();
    await button(hosting, "Move Otter up").tap();
    await hears(hosting, "The order is now Host, Otter, Rude.");
    await button(hosting, "Move Host down").press("Enter");
    await hears(hosting, "The order is now Otter, Host, Rude.");
    await hosting.keyboard.press("Enter");
    await hears(hosting, "The order is now Otter, Rude, Host.");
    await host.until(() => order() === "Otter,Rude,Host");
    await checkControls(hosting, "dialog");
    // A shuffle may leave the order as it was.
    const shuffled = () => button(hosting, "Shuffle").tap().then(order);
    await expect.poll(shuffled, { ...PATIENT, interval: 300 }).not.toBe("Otter,Rude,Host");
    await button(hosting, "Done").tap();
    await button(hosting, "Stand up and watch").tap();

    await button(pupil, "Chat").tap();
    await button(hosting, "Chat").tap();
    await hosting.getByRole("list", { name: "Watching", includeHidden: true }).waitFor();
    await hosting.getByText("Players and spectators see what you send.").waitFor();
    for (const [page, text] of [
      [hosting, "Hello"],
      [pupil, "Boo"],
    ]) {
      await page.getByRole("textbox", { name: "Message" }).fill(text);
      await page.keyboard.press("Enter");
    }
    await button(pupil, "Options for Host's message").tap();
    expect(await button(pupil, /^(Mute|Delete this message)$/).count()).toBe(0);
    await button(pupil, "Hide their messages for me").tap();
    await expect.poll(() => lines(pupil).allTextContents(), PATIENT).toEqual(["Rude Boo"]);
    await checkControls(pupil, "dialog");
    await button(pupil, "Show Host's messages again").tap();

    await button(hosting, "Options for Rude's message").tap();
    expect(await hosting.getByRole("heading", { name: "Rude" }).getAttribute("translate")).toBe("no");
    await button(hosting, "Mute").tap();
    await pupil.locator(".chat-note").getByText("The host has muted you.").waitFor();
    expect(await pupil.getByRole("textbox").count()).toBe(0);
    await button(hosting, "Options for Rude's message").tap();
    await checkScreen(hosting);
    await button(hosting, "Delete this message").tap();
    await expect.poll(() => lines(pupil).allTextContents(), PATIENT).toEqual(["Host Hello"]);
    await closeDialog(hosting);

    await hosting.getByRole("switch", { name: "For a class" }).tap();
    await host.until(() => host.state.settings.nicknames);
    expect(host.state.settings).toMatchObject({ chat: "reactions", keepHost: true });
    await button(hosting, "Options for Rude").tap();
    await button(hosting, "Unmute").tap();
    await button(pupil, "Well played").waitFor();
    expect(await pupil.getByRole("textbox").count()).toBe(0);
    await closeDialog(pupil);
    await button(pupil, "Change your name").tap();
    await button(pupil, "Save").tap();
    const pupilName = () => host.state.seats.find(({ bot }) => !bot).name;
    await host.until(() => isNickname(pupilName()));
    await button(hosting, `Options for ${pupilName()}`).tap();
    await button(hosting, "Rename").tap();
    await hosting.getByRole("textbox", { name: "New name" }).fill("Bo");
    await button(hosting, "Save").tap();
    await hears(pupil, "Your name here is now Bo.");

    await button(hosting, "Options for Bo").tap();
    await button(hosting, "Remove from the table").tap();
    await hosting.getByText("They can still get in from a private window or another device.").waitFor();
    await checkControls(hosting, "dialog dialog");
    await button(hosting, "Remove and lock the table").tap();
    await pupil.getByRole("heading", { name: "You are no longer at this table" }).waitFor();
    await host.until(() => host.state.settings.locked && host.state.removed === 1);
    await button(hosting, "Let 1 removed person back in").tap();
    await host.until(() => host.state.removed === 0);
  });

  test("the host returns a lost seat, and a watcher ends a match that the host has left to bots", async () => {
    const [host, guest] = await startedTable(app.server, 2, { game: "memory" });
    await accepted(host.send({ type: "pause" }));
    const page = await phoneOf(host);
    guest.close();
    await host.until(() => !host.state.seats[1].connected);
    const [stranger, owner] = ["s", "o"].map((letter) => ({ key: letter.repeat(20), seat: 1 }));
    const ask = (request) => app.server.api.requestSeat(host.code, request);
    await expect.poll(() => ask(stranger).then(() => host.state.seatRequests.length), PATIENT).toBe(1);
    const { id } = await ask(owner);
    await hears(page, `Give it back only if Player 1's screen shows ${id}.`);
    await checkControls(page, ".notices");
    await notice(page, (await ask(stranger)).id)
      .getByRole("button", { name: "Refuse" })
      .tap();
    await host.until(() => host.state.seatRequests.length === 1);
    await notice(page, id).getByRole("button", { name: "Give the seat back" }).tap();
    await host.until(() => host.state.seatRequests.length === 0);
    expect((await ask(stranger)).status).toBe("declined");
    const returned = await app.server.join(host.code, { key: owner.key });
    expect(returned.seat).toBe(1);

    const alone = await app.server.create({ game: "match-collect" });
    await accepted(alone.send({ type: "addBot" }));
    await accepted(alone.send({ type: "start" }));
    await watchTable(page, alone.code);
    await page.getByRole("heading", { name: "Match & Collect" }).waitFor();
    alone.close();
    await notice(page, "The host is away").getByRole("button", { name: "End now" }).tap();
    await button(page, "End the match").tap();
    await page.locator(".result").getByText("The match was ended early").waitFor();
  });
});
