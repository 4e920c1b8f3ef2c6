import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { review } from "@matchtable/bots/match-collect";
import { commitmentTo, RECORD_VERSION } from "@matchtable/rules";
import { replayRecord } from "@matchtable/rules/replay";
import { playOn } from "@matchtable/testing/play";
import { tempFolder } from "@matchtable/testing/suite";
import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import { PLAIN_HOST } from "./app.ts";
import { browserSuite, button, checkScreen, onScreen } from "./harness.ts";
import { atMove, cardsIn, seatedWithTwin, slider, verdict } from "./replay-steps.ts";

const BITS = "ab".repeat(32);
const COLLECT = { game: "match-collect", options: { length: "shorter" } };
const link = (page, name) => page.getByRole("link", { name });
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

function statesOf(record) {
  const states = [];
  replayRecord(record, ({ state }) => states.push(state));
  return states;
}

browserSuite("replays and the deal's check", { seed: () => "5e".repeat(32) }, (app) => {
  test("Match & Collect is stepped, scrubbed and played from any side, saved, and opened again", async () => {
    const page = await app.visit({ bits: BITS });
    const twin = await seatedWithTwin(app.server, page, COLLECT, 1);
    await onScreen(page, "match");
    await page.goto("#/");
    await playOn([twin]);
    const id = twin.state.replay;
    const record = await app.server.api.replay(id);
    const states = statesOf(record);
    const handsAt = (at, ...seats) => seats.flatMap((seat) => states[at].secrets[seat].hand).sort();
    const showsHands = (...which) => eventually(() => cardsIn(page, ".mc-hand")).toEqual(handsAt(...which));

    await page.goBack();
    expect(await verdict(page, "fair")).toContain("fair to you");
    const [{ action }] = review(record, 0);
    await page.locator(".mc-moments a").first().click();
    await atMove(page, action);
    expect(record.actions[action].seat).toBe(0);
    await showsHands(action, 0);
    await checkScreen(page);

    await page.keyboard.press("Home");
    await page.keyboard.press("]");
    const second = states.findIndex(({ board }) => board.round === 2);
    await atMove(page, second);
    await page.keyboard.press("ArrowLeft");
    await page.getByRole("heading", { name: /Round 1/ }).waitFor();
    await slider(page).fill("4");
    await button(page, "Next move").click();
    await showsHands(5, 0);
    const lastLine = await page.locator(".history li").last().textContent();
    expect(await page.locator(".playback-caption").textContent()).toContain(lastLine);
    for (const [viewpoint, seats] of [
      ["1", [1]],
      ["spectator", []],
      ["open", [0, 1]],
    ]) {
      await page.getByLabel("Seen as").selectOption(viewpoint);
      await showsHands(5, ...seats);
    }
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(page, "Copy a link to this move").click();
    const address = `${app.server.url}#/replay/${id}?at=5&seat=open`;
    await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(address);
    await page.waitForURL(address);

    await slider(page).fill(`${record.actions.length - 2}`);
    await button(page, "Play").click();
    await atMove(page, record.actions.length);
    await button(page, "Play").waitFor();

    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save as a file").click(),
    ]);
    const file = join(tempFolder(), saved.suggestedFilename());
    await saved.saveAs(file);
    expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(record);

    await accepted(twin.send({ type: "rematch" }));
    await button(page, "Back to the table").click();
    await onScreen(page, "lobby");
    expect(await link(page, "Last match's replay").getAttribute("href")).toContain(id);

    const open = () => page.locator("input[type=file]").setInputFiles(file);
    await link(page, "Matchtable home").click();
    await open();
    await showsHands(0, 0, 1);
    await link(page, "Matchtable home").click();
    const text = JSON.stringify(record);
    for (const [spoil, message] of [
      [() => writeFileSync(file, text.slice(0, 900)), "cut short"],
      [
        () => writeFileSync(file, text.replace('"version":1', `"version":${RECORD_VERSION + 1}`)),
        "This file needs a newer",
      ],
      [() => writeFileSync(file, text.replace(BITS, "cd".repeat(32))), "not legal with this deal"],
      [() => truncateSync(file, 33_000_000), "at most 32 MB"],
    ]) {
      spoil();
      await open();
      await page.getByText(message).waitFor();
    }
    await page.goto(`#/replay/${"0".repeat(32)}`);
    await page.getByRole("heading", { name: "No such replay" }).waitFor();
  });

  test("over plain HTTP, Memory's record is retried, caught when forged, and replayed face up", async () => {
    const url = app.server.url.replace("127.0.0.1", PLAIN_HOST);
    const page = await app.visit({ size: "phone", dark: true, url, bits: "cd".repeat(32) });
    let answer = (route) => route.continue();
    await page.route("**/api/replays/*", (route) => answer(route));
    const twin = await seatedWithTwin(app.server, page, { game: "memory" }, 0);
    await twin.send({ type: "ready" });
    await twin.until(() => twin.view.board.phase === "preview");
    const layout = twin.view.board.slots;
    await twin.until(() => twin.view.board.phase === "flip");
    const colour = (slot) => layout[slot].split("-")[1];
    for (const slot of [...layout.keys()].sort((a, b) => colour(a).localeCompare(colour(b))))
      await accepted(twin.play({ type: "flip", slot, mode: "colour" }));

    const honest = await app.server.api.replay(twin.state.replay);
    const reopen = () => page.evaluate(() => dispatchEvent(new HashChangeEvent("hashchange")));
    for (const [change, reason] of [
      [{ seed: BITS }, /seed does not match/],
      [{ seed: BITS, commitment: commitmentTo(BITS) }, /commitment is not the one/],
      [{ contributions: [BITS] }, /not legal with this deal|stop before/],
      [{ result: { scores: [9_000], winners: [0] } }, /result is not the one/],
      [{ actions: [honest.actions[0], ...honest.actions] }, /Action 2 is not legal/],
    ]) {
      answer = (route) => route.fulfill({ json: { ...honest, ...change } });
      await reopen();
      await page.getByRole("alert").filter({ hasText: "NOT verified" }).getByText(reason).waitFor();
    }
    await checkScreen(page);
    answer = (route) => route.abort();
    await reopen();
    expect(await verdict(page, "unchecked")).toContain("Could not check");
    answer = (route) => route.continue();
    await button(page, "Try again").tap();
    await verdict(page, "fair");

    await link(page, "Watch the replay").tap();
    await slider(page).fill("3");
    await eventually(async () => (await cardsIn(page, ".mem-grid")).length).toBe(1);
    await page.getByLabel("Seen as").selectOption("open");
    await eventually(() => cardsIn(page, ".mem-grid")).toEqual(layout.toSorted());
    expect(await page.locator("[data-mark=open]").count()).toBe(15);
    await checkScreen(page);
  });
});
