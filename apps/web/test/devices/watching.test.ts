import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { review } from "@matchtable/bots/match-collect";
import { games } from "@matchtable/rules/games";
import { awaitedPlayer, moveFor, playOn, reach, startedTable } from "@matchtable/testing/play";
import { tempFolder } from "@matchtable/testing/suite";
import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import { browserSuite, button, onScreen, openSeat, watchTable } from "../browser/harness.ts";
import { atMove, slider, verdict } from "../browser/replay-steps.ts";
import { checkThumbs } from "./seat-steps.ts";

const RECORDS = join(import.meta.dirname, "../../../../packages/rules/test/fixtures/records");

const home = (page) => page.getByRole("link", { name: "Matchtable home" });
const caption = (page, text) => page.locator(".playback-caption").getByText(text).waitFor();

/** Notes every state of the document and its title, however brief. */
function notePages() {
  window.shown = new Set();
  const note = () => window.shown.add(document.documentElement.outerHTML);
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(note).observe(document, everything);
}

const env = { STAND_IN_SECONDS: "0.2" };

browserSuite("watching and reviewing", { env, seed: () => "5e".repeat(32) }, (app) => {
  test("a hidden code shows nowhere, even for a moment", async () => {
    const host = await app.server.create();
    const page = await app.visit({ size: "phone" });
    await page.evaluate(() => localStorage.setItem("matchtable:hide-code", "true"));
    await page.reload();
    await page.evaluate(notePages);
    const addresses = [];
    page.on("framenavigated", (frame) => addresses.push(frame.url()));

    const box = page.getByLabel("Have a table code?");
    await box.fill(`Code: ${host.code}`);
    expect(await box.evaluate((input) => getComputedStyle(input).webkitTextSecurity)).toBe("disc");
    await box.press("Enter");
    await page.getByLabel("Your name").fill("Bo");
    await button(page, "Take a seat").tap();
    await onScreen(page, "lobby");
    await home(page).tap();
    await page.getByRole("link", { name: "In the lobby" }).tap();
    await onScreen(page, "lobby");
    await home(page).tap();
    await button(page, "Invite friends").nth(1).tap();
    await onScreen(page, "lobby");

    const codes = await page.evaluate(() =>
      JSON.parse(localStorage.getItem("matchtable:places")).map(({ code }) => code),
    );
    expect(codes).toHaveLength(2);
    expect(new Set(addresses.map((address) => new URL(address).hash))).toEqual(new Set(["#/", "#/table"]));
    const pages = await page.evaluate(() => [...window.shown]);
    expect(pages.filter((html) => codes.some((code) => html.includes(code)))).toEqual([]);

    // A link brings its code with it. That goes before the server has answered.
    const stranger = await app.server.create({ game: "match-mastery" });
    await page.route("**/api/tables/*", () => {});
    await page.goto(`#/t/${stranger.code}`);
    await page.waitForURL("**/#/table");
    await page.unrouteAll();
    await page.reload();
    await page.getByRole("heading", { name: "Join a game of Match Mastery" }).waitFor();
    await page.goBack();
    await page.getByRole("heading", { name: "Memory", level: 1 }).waitFor();
  });

  test("stepping back follows the match as it grows, across a pause", async () => {
    const players = await startedTable(app.server);
    const [host] = players;
    await playOn(players, (moves) => moves === 3);
    const page = await app.visit({ size: "phone" });
    await watchTable(page, host.code);
    await checkThumbs(page, ".live-bar");
    await button(page, "Step back").tap();
    await caption(page, "2 / 3");
    await playOn(players, (moves) => moves === 12);
    await button(page, "Next move").tap();
    await caption(page, "3 / 15");

    for (const type of ["pause", "resume"]) await reach(players, await accepted(host.send({ type })));
    await playOn(players, (moves) => moves === 2);
    await caption(page, "3 / 17");
    await checkThumbs(page, ".playback");
    await slider(page).fill("16");
    await atMove(page, 16);
    await button(page, "Next move").tap();
    await button(page, "Step back").waitFor();
  });

  test("a replay has the result and the review, and returns its watcher to a rematch", async () => {
    const sameDeal = { bitsFor: () => "ab".repeat(32) };
    const host = await app.server.create({}, sameDeal);
    const guest = await app.server.join(host.code, { name: "Player 1" }, sameDeal);
    const players = [host, guest];
    await host.until(() => host.state.seats.filter(({ contributed }) => contributed).length === 2);
    await reach(players, await accepted(host.send({ type: "start" })));
    // The guest never melds, which leaves the review something to find.
    while (host.view.board.round === 1) {
      const player = await awaitedPlayer(players);
      const move = player === guest ? games["match-collect"].fallback(guest.view) : moveFor(host.state, 0);
      await reach(players, await accepted(player.play(move)));
    }
    await accepted(guest.send({ type: "resign" }));
    const record = await app.server.api.replay(guest.state.replay);
    const page = await app.visit({ size: "phone" });
    await openSeat(page, guest);
    guest.close();
    await verdict(page, "consistent");
    await page.getByRole("link", { name: "Watch the replay" }).tap();
    await slider(page).fill(`${record.actions.length}`);
    await caption(page, "Player 1 resigned.");

    await accepted(host.send({ type: "rematch" }));
    await page.getByText("The next lobby is open.").waitFor();
    await checkThumbs(page, ":is(.viewer-notice, .playback)");
    await button(page, "Result and review").tap();
    const dialog = page.getByRole("dialog");
    await dialog.getByRole("heading", { name: "Host wins" }).waitFor();
    await dialog.getByText("Player 1 resigned.").waitFor();
    expect(await dialog.getByLabel("Whose moves to review").inputValue()).toBe("1");
    await dialog.getByRole("link").first().waitFor();
    await checkThumbs(page, "dialog");
    await dialog.getByRole("link").first().tap();
    await atMove(page, review(record, 1)[0].action);
    expect(await page.getByLabel("Seen as").inputValue()).toBe("1");

    await page.reload();
    await page.getByText("The next lobby is open.").waitFor();
    const television = await page.context().newPage();
    await watchTable(television, host.code);
    await television.goto(`#/replay/${host.state.replay}`);
    await television.getByText("The next lobby is open.").waitFor();
    await host.until(() => host.state.seats[1].contributed);
    await accepted(host.send({ type: "start" }));
    expect(host.state.seats[1]).toMatchObject({ connected: true, standIn: false });
    await page.locator(".toast").getByText("you are back at your table").waitFor();
    await page.locator(".mc-hand .card[data-card]").first().waitFor();
    await button(television, "Step back").waitFor();
  });

  test("saved replays open, whatever their revision or ending, and say that names are not checked", async () => {
    const files = readdirSync(RECORDS).map((name) => join(RECORDS, name));
    const [host] = await startedTable(app.server, 2, { game: "match-mastery" });
    for (const type of ["pause", "endMatch"]) await accepted(host.send({ type }));
    const record = await app.server.api.replay(host.state.replay);
    const ended = join(tempFolder(), "swapped.json");
    writeFileSync(ended, JSON.stringify({ ...record, seats: record.seats.toReversed() }));

    const page = await app.visit({ size: "phone" });
    for (const file of [...files, ended]) {
      await page.goto("#/");
      await page.locator("input[type=file]").setInputFiles(file);
      await page.getByText("its names are not checked").waitFor();
      await slider(page).press("End");
      await page.locator('[aria-label="Next move"][aria-disabled=true]').waitFor();
    }
    await checkThumbs(page, ":is(.viewer-notice, .playback)");
    await button(page, "Result and review").tap();
    await page.getByRole("dialog").getByText("The match was ended early").waitFor();
    await checkThumbs(page, "dialog");
  });
});
