import { readFile } from "node:fs/promises";
import type { TableClient } from "@matchtable/client";
import { gatheredParty, sitAt } from "@matchtable/testing/party";
import { numbered } from "@matchtable/testing/positions/match-mastery";
import { raceAsPupil } from "@matchtable/testing/pupils";
import { accepted } from "@matchtable/testing/test-server";
import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { browserSuite, button, checkScreen, onScreen, openSeat, watchTable } from "../browser/harness.ts";

const PAIRS = [{ name: "<b>=1", meaning: "not bold" }, ...numbered(13)];
const GAPS = [["<b>=1", "name 5"], ["<b>=1"]];

async function download(page: Page, label: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFile(await file.path(), "utf8");
}

browserSuite("After a match with a pack", { seed: () => "56".repeat(32) }, (app) => {
  let host: TableClient;
  let guest: TableClient;
  beforeAll(async () => {
    host = await app.server.create({ game: "match-race", name: "Ada", options: { seconds: 0 } });
    guest = await app.server.join(host.code, { name: "Ben" });
    await app.server.api.uploadPack(host.code, host.token, { title: "Unit 4", pairs: PAIRS });
    await accepted(host.send({ type: "start" }));
    await guest.until(() => guest.state.status === "playing");
    await Promise.all([host, guest].map((client, seat) => raceAsPupil(client, PAIRS, GAPS[seat])));
  });

  test("a guest gets no report, but keeps their own missed pairs for Anki and to race alone", async () => {
    const page = await app.visit();
    await openSeat(page, guest);
    await onScreen(page, "result");
    expect(await download(page, "Save for Anki")).toBe('#separator:tab\n#html:false\n"<b>=1"\t"not bold"\n');
    expect(await button(page, "Report").count()).toBe(0);
    await button(page, "Keep to race later").click();
    await page.getByText("Kept in this browser.").waitFor();
    await checkScreen(page);

    await page.goto("#/");
    const tile = page.getByRole("region", { name: "Match Race", exact: true });
    expect(await tile.locator("option:checked").textContent()).toBe("Missed pairs: Unit 4");
    await button(page, "Race alone").click();
    await page.getByText("A race of 10 pairs.").first().waitFor({ state: "attached" });
  });

  test("the host reads the report, prints it, saves it, and plays the missed pairs again", async () => {
    const page = await app.visit({ size: "phone" });
    await openSeat(page, host);
    await button(page, "Report").tap();
    const rows = page.getByRole("dialog").locator(".report-row");
    await rows.first().waitFor();
    expect(await rows.first().textContent()).toMatch(
      /^<b>=1: not bold2 wrong 2 right Missed by 2 of 2.*Confused/,
    );
    expect(await rows.nth(1).textContent()).toMatch(/^name 5: meaning 51 wrong/);
    await checkScreen(page);
    expect(await download(page, "Save as CSV")).toMatch(/^\ufeffname,meaning,.*\r\n"<b>=1","not bold",2,2,/);
    await page.getByRole("radio", { name: "People" }).check();
    await page.getByRole("list", { name: "People, most wrong tries first" }).waitFor();
    expect(await rows.allTextContents()).toEqual([
      "Ada2 wrong 14 right Missed <b>=1name 5",
      "Ben1 wrong 14 right Missed <b>=1",
    ]);

    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await page.emulateMedia({ media: "print" });
    expect(await page.locator(".report-row:visible").count()).toBe(PAIRS.length + GAPS.length);
    expect(await page.locator("button:visible").count()).toBe(0);
    await page.emulateMedia({ media: "screen" });

    await button(page, "Play the missed pairs again").tap();
    await button(page, "I’m ready").waitFor();
    await guest.until(() => guest.state.status === "playing");
    expect(guest.state.pack).toMatchObject({ title: "Unit 4", pairs: 10 });
    expect(await page.locator(".report-sheet").count()).toBe(0);
  });

  test("a party's projector shows lanes, and its organiser plays the missed pairs in one more round", async () => {
    const { api } = app.server;
    const party = await gatheredParty(api, 28, { game: "match-race", rounds: 1, tableSize: 6 });
    await api.uploadPartyPack(party.code, party.token, { title: "Unit 4", pairs: PAIRS });
    const [page, projector] = [await app.visit({ size: "phone" }), await app.visit({ size: "television" })];
    await Promise.all([openSeat(page, party), watchTable(projector, party.code)]);
    await party.send({ type: "startRound" });
    const sit = async ({ token }) => sitAt(api, (await party.look(token)).seat);
    const [idler, ...pupils] = await Promise.all(party.guests.map(sit));
    await accepted(idler.play({ type: "ready" }));
    const races = pupils.map((client, pupil) => raceAsPupil(client, PAIRS, pupil % 3 ? [] : ["name 5"]));
    const lanes = projector.getByRole("list", { name: "Lanes" });
    await lanes.getByRole("img", { name: "100%" }).nth(26).waitFor();
    expect(await lanes.getByRole("img", { name: "0%", exact: true }).count()).toBe(1);
    expect(await lanes.locator("[data-leads]").count()).toBe(18);
    expect(await projector.locator("main").evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
    await checkScreen(projector);
    await party.send({ type: "endRound" });
    await Promise.all(races);
    for (const client of [idler, ...pupils]) client.close();

    await button(page, "Report").tap();
    await page.getByText("1 of 14 pairs missed in 1 round").waitFor();
    expect(await page.locator(".report-row").first().textContent()).toMatch(/^name 5.*Missed by 9 of 27/);
    await button(page, "Play the missed pairs again").tap();
    await page.locator("main[data-status=playing]").waitFor();
    expect(await party.look()).toMatchObject({ round: 2, pack: { title: "Unit 4", pairs: 10 } });
  });
});
