import { reach, startedTable } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import { browserSuite, button, onScreen, openSeat } from "../browser/harness.ts";
import { checkLayout } from "./layout.ts";
import { CROWDED_HANDS, playMoves, tableAt } from "./prepared.ts";

/** What a game shows only while it is somebody's turn. */
const TURN =
  ".stage :is([role=timer], .player-active, .button-primary, [data-open], dialog, .mm-prompt-mine)";

async function pause(page, players) {
  await page.locator(TURN).first().waitFor();
  await reach(players, await accepted(players[0].send({ type: "pause" })));
  await page.locator(".stage").getByText("The match is paused.").waitFor();
  expect(await page.locator(TURN).count()).toBe(0);
  expect(await page.locator(".stage").innerText()).not.toMatch(/your turn|is playing|flip a card/i);
}

const timed = (host) => accepted(host.send({ type: "setSettings", settings: { turnSeconds: 600 } }));

browserSuite("A game that is paused or ended", {}, (app) => {
  test("Match & Collect puts a Guide's choice away for a pause, and marks who resigned", async () => {
    const players = await tableAt(app, { seats: CROWDED_HANDS });
    await timed(players[0]);
    await playMoves(players, [{ type: "guide", card: "guide-1" }]);
    await accepted(players[2].send({ type: "resign" }));
    const page = await app.visit({ size: "phone" });
    await openSeat(page, players[0]);
    await pause(page, players);
    expect(await page.locator('[data-seat="2"] .player').textContent()).toContain("resigned");
    await checkLayout(page, "paused", ["360x560", "640x360"], { parts: ".mc-held, .mc-seat, .mc-waiting" });
    await accepted(players[0].send({ type: "resume" }));
    await page.getByRole("dialog", { name: "Guide: keep two" }).waitFor();
  });

  test("Match Mastery waits, and then says that it was ended early", async () => {
    const players = await startedTable(app.server, 2, { game: "match-mastery" });
    await timed(players[0]);
    const page = await app.visit({ size: "phone" });
    await openSeat(page, players[players[0].state.awaiting[0]]);
    await pause(page, players);
    await page.evaluate(() => {
      window.prompts = "";
      new MutationObserver(() => {
        window.prompts += document.querySelector(".mm-prompt")?.textContent;
      }).observe(document, { subtree: true, childList: true, characterData: true });
    });
    await accepted(players[0].send({ type: "endMatch" }));
    await onScreen(page, "result");
    await page.locator("main").getByText("The match was ended early").waitFor();
    expect(await page.evaluate(() => window.prompts)).not.toContain("all played");
  });

  test("Memory alone stops its countdown, and an early end sets no best score", async () => {
    const players = await startedTable(app.server, 1, { game: "memory" });
    await timed(players[0]);
    const page = await app.visit({ size: "phone" });
    await openSeat(page, players[0]);
    await pause(page, players);
    await accepted(players[0].send({ type: "endMatch" }));
    await onScreen(page, "result");
    await page.getByText("A match that is ended early sets no best score.").waitFor();
    await page.goto("#/");
    await button(page, /^16 cards No score yet/).waitFor();
  });
});
