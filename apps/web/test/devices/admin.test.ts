import { readFileSync } from "node:fs";
import { gatheredParty } from "@matchtable/testing/party";
import { playOn, startedTable } from "@matchtable/testing/play";
import { expect, test } from "vitest";
import { browserSuite, button, checkScreen, openSeat } from "../browser/harness.ts";

const ADMIN_TOKEN = "the-console's-token";

browserSuite("the console", { env: { ADMIN_TOKEN } }, (app) => {
  test("finds, announces, stops new tables, closes, erases and backs up, and players are told of each", async () => {
    const { server } = app;
    const players = await startedTable(server, 2, { name: "<i>Zoë</i>" });
    const [{ code }] = players;
    await playOn(players, (moves) => moves === 3);
    await players[1].send({ type: "chat", text: "Rude words" });
    const party = await gatheredParty(server.api, 3);
    const [page, player, projector] = [
      await app.visit({ size: "phone" }),
      await app.visit({ size: "phone" }),
      await app.visit(),
    ];
    await openSeat(player, players[0]);
    await projector.goto(`#/watch/${party.code}`);
    const addresses = [];
    page.on("request", (request) => addresses.push(decodeURIComponent(request.url())));

    await page.goto("#/admin");
    const unlock = async (token) => {
      await page.getByLabel("Admin token").fill(token);
      await button(page, "Open the console").click();
    };
    await unlock("wrong");
    await page.getByRole("alert").getByText("That is not this server's admin token.").waitFor();
    await unlock(ADMIN_TOKEN);
    await button(page, new RegExp(party.code)).waitFor();

    await page.getByLabel("Message").fill("Back at six");
    await button(page, "Show it to everyone").click();
    for (const screen of [player.locator(".notice"), projector])
      await screen.getByText("Back at six").waitFor();
    await page.getByRole("switch", { name: "Stop new tables" }).click();
    await button(page, "Take it down").waitFor();
    for (const screen of [page, player, projector]) await checkScreen(screen);
    await button(player, "Got it").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download a backup").click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toContain("Rude words");

    await page.getByLabel("Code or name").fill("zoe");
    await button(page, new RegExp(party.code)).waitFor({ state: "detached" });
    await button(page, /<i>Zoë<\/i>/).click();
    await page.getByRole("dialog").getByText("Rude words").waitFor();
    await checkScreen(page);
    await button(page, "Close the table").click();
    await button(page, "Send everyone away").click();
    await player.getByRole("link", { name: "Watch the replay" }).waitFor();
    await player.reload();
    await player.getByRole("heading", { name: "This table is closed" }).waitFor();
    await player.getByRole("link", { name: "Matchtable home" }).click();
    await player.getByText("No new tables can be opened just now.").waitFor();

    await button(page, "Erase").click();
    await button(page, "Erase it for good").click();
    await page.getByText("No table or party was found.").waitFor();
    await expect(server.api.table(code)).rejects.toMatchObject({ code: "no-such-table" });
    await page.getByLabel("Code or name").fill(party.code);
    await button(page, new RegExp(party.code)).click();
    await button(page, "Close the party").click();
    await button(page, "Send everyone away").click();
    await projector.getByText("Whoever runs this server has closed this party.").waitFor();
    const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]));
    expect([...addresses, page.url(), kept].join()).not.toContain(ADMIN_TOKEN);
  });
});
