import { readFile } from "node:fs/promises";
import { PartyClient } from "@matchtable/client";
import { gatheredParty } from "@matchtable/testing/party";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { browserSuite, button, checkScreen, codeOf, onScreen, openSeat } from "../browser/harness.ts";
import { inHall } from "../browser/party-steps.ts";

async function openParty(page: Page, credentials) {
  await openSeat(page, credentials);
  await page.locator(".hall, .stage").first().waitFor();
}

browserSuite("a party", {}, (app) => {
  test("with the same deals, a guest verifies the round after a restart, sees their hand replayed, and misses no round", async () => {
    const party = await gatheredParty(app.server.api, 4, { tableSize: 2, sameDeals: true });
    const page = await app.visit({ size: "phone" });
    await openParty(page, party.guests[0]);
    await page.waitForFunction(() => localStorage["matchtable:parties"]?.includes("promised"));
    await party.send({ type: "startRound" });
    await onScreen(page, "match");
    await app.server.restart();
    await party.send({ type: "announce", text: "<b>Last</b> moves" });
    await page.locator(".notice").getByText("<b>Last</b> moves").waitFor();
    await party.send({ type: "endRound" });
    await button(page, "See the standings").click();
    await page.locator(".hall [data-verdict=same]").waitFor();
    await checkScreen(page);

    await button(page, "Round 1").click();
    const holders = page.locator(".party-replays").first().getByRole("link");
    await holders.last().waitFor();
    expect(await holders.count()).toBe(2);
    await holders.last().click();
    await page.locator(".viewer").waitFor();
    await party.send({ type: "startRound" });
    await page.getByText("Round 2 of 3").waitFor();
    await onScreen(page, "match");
  });

  test("a latecomer is told when they play and can watch, and is told if they are removed", async () => {
    const party = await gatheredParty(app.server.api, 2);
    await party.send({ type: "startRound" });
    const late = await app.server.api.joinParty(party.code, { name: "Late" });
    const page = await app.visit({ size: "phone" });
    await openParty(page, late);
    await page.getByText("You play in round 2.").waitFor();
    await button(page, "Watch table 1").click();
    await onScreen(page, "match");
    await party.send({ type: "removePerson", person: late.id });
    await page.getByRole("heading", { name: "You are no longer in this party" }).waitFor();
  });

  test("an organiser who plays can step away to pause all, and saves standings in which a name is no formula", async () => {
    const party = await gatheredParty(app.server.api, 0, { rounds: 1 });
    const guest = await PartyClient.connect(
      app.server.api,
      await app.server.api.joinParty(party.code, { name: "=1+1" }),
    );
    onTestFinished(() => guest.close());
    const page = await app.visit({ size: "phone" });
    await openParty(page, party);
    await page.getByRole("switch", { name: "I play too" }).click();
    await page.getByText("2 people at 1 table").waitFor();
    await button(page, "Start round 1").click();
    await button(page, "Back to the party").click();
    await button(page, "Pause all").click();
    await guest.until(() => guest.state.paused);
    await checkScreen(page);
    await button(page, "End round").click();
    await button(page, "End it now").click();
    await inHall(page, "finished");
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save as CSV").click()]);
    expect(await readFile(await file.path(), "utf8")).toBe(
      `\ufeff"rank","name","points","round 1"\r\n1,"Organiser",50,50\r\n1,"'=1+1",50,50\r\n`,
    );
  });

  test("a full table becomes a party, and its people and its code come along", async () => {
    const { api } = app.server;
    const table = await api.create({ game: "memory", name: "Ada" });
    const seat = await api.join(table.code, { name: "Ben" });
    const { maxSeats } = await api.table(table.code);
    for (let taken = 2; taken < maxSeats; taken++) await api.join(table.code, { name: `Absent ${taken}` });
    const [host, guest] = [await app.visit(), await app.visit({ size: "phone" })];
    await Promise.all([openSeat(host, table), openSeat(guest, seat)]);
    await button(host, "More people? Make it a party").click();
    await button(host, "Make it a party").click();
    await guest.getByRole("heading", { name: /You are in, .?Ben/ }).waitFor();
    await host.getByText("2 people at 1 table").waitFor();
    expect((await api.table(table.code)).party).toBe(codeOf(host));

    await button(guest, "Menu").click();
    await button(guest, "Leave the party").click();
    await guest
      .getByRole("dialog", { name: "Leave the party?" })
      .getByRole("button", { name: "Leave the party" })
      .click();
    await guest.getByLabel("Have a table code?").fill(table.code);
    await button(guest, "Join").click();
    await guest.getByLabel("Your name").fill("Ben");
    await button(guest, "Join the party").click();
    await inHall(guest, "gathering");
  });
});
