import { isNickname } from "@matchtable/protocol";
import { startedTable } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import { PLAIN_HOST } from "../browser/app.ts";
import { browserSuite, button, codeOf, onScreen, openSeat } from "../browser/harness.ts";
import { checkThumbs, glance, heading, loseReplies } from "./seat-steps.ts";

const set = (host, settings) => accepted(host.send({ type: "setSettings", settings }));
const names = (client) => client.state.seats.map(({ name }) => name);

// The bots are too slow to finish any match.
browserSuite("keeping a seat", { pace: 10, env: { STAND_IN_SECONDS: "0.2" } }, (app) => {
  test("a lost reply gives one table and one seat, even after a reload", async () => {
    const page = await app.visit({ size: "phone" });
    const made = [];
    await page.route("**/api/tables", async (route) => {
      const response = await route.fetch();
      made.push((await response.json()).code);
      await (made.length === 1 ? route.abort() : route.fulfill({ response }));
    });
    await button(page, /^32 cards/).tap();
    await page.locator(".toast").getByText("did not answer").waitFor();
    await page.reload();
    await button(page, /^32 cards/).tap();
    await onScreen(page, "match");
    expect(made).toEqual([codeOf(page), codeOf(page)]);

    const host = await app.server.create();
    await page.goto(`#/t/${host.code}`);
    const mend = await loseReplies(page, "**/join");
    await page.getByLabel("Your name").fill("Bo");
    for (let taps = 0; taps < 2; taps++) {
      const failed = page.waitForEvent("requestfailed", (request) => request.postData()?.includes('"Bo"'));
      await button(page, "Take a seat").tap();
      await failed;
      await page.getByRole("alert").getByText("did not answer").waitFor();
    }
    await set(host, { locked: true });
    expect(names(host)).toEqual(["Host", "Bo"]);
    await page.goto("about:blank");
    await mend();
    await page.goto(`#/t/${host.code}`);
    await page.getByRole("listitem").filter({ hasText: "Bo (you)" }).waitFor();
    expect(names(host)).toEqual(["Host", "Bo"]);
  });

  test("home lists a rematch, outlives a failed look-up, and × loses no seat", async () => {
    const [host, guest] = await startedTable(app.server);
    guest.close();
    await accepted(host.send({ type: "endMatch" }));
    const other = await app.server.create({ game: "memory" });
    const page = await app.visit({ size: "phone" });
    await openSeat(page, other);
    await page.goto("#/");
    await openSeat(page, guest);
    await onScreen(page, "result");
    await page.route(`**/api/tables/${other.code}`, (route) => route.abort());
    await page.getByRole("link", { name: "Matchtable home" }).tap();
    const row = ({ code }) => page.getByRole("link", { name: code });
    await row(other).getByText("Trying again").waitFor();
    expect(await row(host).count()).toBe(0);

    await accepted(host.send({ type: "rematch" }));
    await row(host).getByText("In the lobby").waitFor();
    await checkThumbs(page);
    await page.unrouteAll();
    await row(other).getByText("In the lobby").waitFor();
    expect(await row(host).locator("[translate=no]").allTextContents()).toEqual([
      host.code,
      "Host and Player 1",
    ]);

    const hide = button(page, "Hide this Match & Collect table");
    await hide.tap();
    await row(host).waitFor({ state: "detached" });
    await checkThumbs(page, ".unfinished");
    await button(page, "Undo").tap();
    await hide.tap();
    await button(page, "Undo").waitFor();
    await page.reload();
    await row(other).waitFor();
    expect(await page.locator(".unfinished li").count()).toBe(1);
    await button(page, "Show hidden tables").tap();
    await hide.tap();
    await page
      .getByLabel("Have a table code?")
      .fill(`Come and play ${app.server.url}#/t/${host.code}. Quick!`);
    await button(page, "Join").tap();
    await page.getByRole("listitem").filter({ hasText: "Player 1 (you)" }).waitFor();
    await checkThumbs(page, ".invitation");
  });

  test("a lost browser asks the host of a locked table, is refused, asks again and has its cards", async () => {
    const [host, guest] = await startedTable(app.server);
    await set(host, { locked: true, allowSpectators: false });
    const page = await app.visit({ size: "phone", url: app.server.url.replace("127.0.0.1", PLAIN_HOST) });
    await page.goto(`#/t/${host.code}`);
    await heading(page, "This table is locked");
    await checkThumbs(page);
    await button(page, "I had a seat here").tap();
    await page.getByText("Everyone who has a seat is connected").waitFor();
    guest.close();
    await host.until(() => host.state.seats[1].standIn);
    await glance(page);

    async function ask() {
      await button(page, "Ask for Player 1's seat").tap();
      const id = await page.locator(".request-id").textContent();
      await host.until(() => host.state.seatRequests.length > 0);
      expect(host.state.seatRequests).toEqual([{ id, seat: 1 }]);
      return id;
    }
    await button(page, "Ask for Player 1's seat").waitFor();
    await checkThumbs(page);
    await accepted(host.send({ type: "answerSeatRequest", request: await ask(), grant: false }));
    await glance(page);
    await heading(page, "The host said no");
    await button(page, "Back").tap();
    const request = await ask();
    await page.reload();
    await page.getByText(request).waitFor();
    await checkThumbs(page);
    await accepted(host.send({ type: "answerSeatRequest", request, grant: true }));
    await glance(page);
    await page.locator(".mc-hand .card[data-card]").first().waitFor();
    await page.reload();
    await page.locator(".mc-hand .card[data-card]").first().waitFor();
    expect(names(host)).toEqual(["Host", "Player 1"]);
  });

  test("a host who lost their browser among bots is told the ways back, and can end the match", async () => {
    const host = await app.server.create();
    for (const type of ["addBot", "start"]) await accepted(host.send({ type }));
    host.close();
    const page = await app.visit({ size: "phone", dark: true });
    await page.goto(`#/t/${host.code}.`);
    await button(page, "I had a seat here").tap();
    await page.getByText("the host is the only person here").waitFor();
    await checkThumbs(page);
    await button(page, "Watch, to end the match").tap();
    await button(page, "End now").tap();
    expect(await page.locator(".mc-hand .card[data-card]").count()).toBe(0);
    await button(page, "End the match").tap();
    await onScreen(page, "result");
  });

  test("the join page follows the table, offers nicknames, and tells someone who was removed", async () => {
    const [host] = await startedTable(app.server);
    const page = await app.visit({ size: "phone" });
    await page.goto(`#/t/${host.code}`);
    await heading(page, "This match has started");
    await page.getByLabel("Your name").fill("Bo");
    for (const type of ["endMatch", "rematch"]) await accepted(host.send({ type }));
    await heading(page, "Join a game of Match & Collect");
    expect(await page.getByLabel("Your name").inputValue()).toBe("Bo");

    await set(host, { nicknames: true });
    await glance(page);
    await button(page, "Other nicknames").tap();
    expect(await page.getByRole("textbox").count()).toBe(0);
    await checkThumbs(page);
    const offered = page.locator("[translate=no] label").nth(2);
    const nickname = await offered.textContent();
    await offered.getByRole("radio").tap();
    await button(page, "Take a seat").tap();
    await host.until(() => host.state.seats[2]?.connected);
    expect([names(host)[2], isNickname(nickname)]).toEqual([nickname, true]);

    await accepted(host.send({ type: "removePerson", member: host.state.seats[2].member }));
    for (let reloads = 0; reloads < 2; reloads++) {
      await page.getByText("The host removed you.").waitFor();
      await page.reload();
    }
    await page.getByText("The host removed you.").waitFor();
    await checkThumbs(page);
    await accepted(host.send({ type: "allowRemoved" }));
    await button(page, "Look again").tap();
    await button(page, "Take a seat").waitFor();
  });

  test("an on-screen keyboard leaves a form's field and its button in view", async () => {
    const host = await app.server.create();
    const page = await app.visit({ size: "phone" });
    async function typeInto(field, submit) {
      await page.setViewportSize({ width: 360, height: 560 });
      await field.focus();
      // The page asks that a keyboard shrink it, as this does.
      await page.setViewportSize({ width: 360, height: 190 });
      const inView = (control) => {
        const { top, bottom } = control.getBoundingClientRect();
        return top > -1 && bottom < innerHeight + 1 && innerHeight === 190;
      };
      await expect
        .poll(() => Promise.all([field, submit].map((one) => one.evaluate(inView))), { timeout: 30_000 })
        .toEqual([true, true]);
    }
    await typeInto(page.getByLabel("Have a table code?"), button(page, "Join"));
    await button(page, "Invite friends").first().tap();
    await typeInto(page.getByLabel("Your name"), button(page, "Create table"));
    await button(page, "Close").tap();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.waitForFunction(() => !history.state?.dialogOpen);
    await page.goto(`#/t/${host.code}`);
    await typeInto(page.getByLabel("Your name"), button(page, "Take a seat"));
  });
});
