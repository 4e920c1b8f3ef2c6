import { startedTable } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import { browserSuite, openSeat, watchTable } from "../browser/harness.ts";
import { playUntil, tableOf } from "../browser/match-mastery-steps.ts";
import { checkLayout, fontSizeOf, SMALL_SCREENS } from "./layout.ts";
import { playMoves } from "./prepared.ts";

const WORDS = Object.entries({
  鬱: "melancholy",
  鳥: "songbird",
  水: "rainwater",
  ぬ: "syllable nu",
  め: "syllable me",
  مَدْرَسَةٌ: "school",
  كِتَابٌ: "notebook",
  سَمَكَةٌ: "sardine",
  I: "iodine",
  Mg: "magnesium",
}).map(([name, meaning]) => ({ name, meaning }));

browserSuite("Memory and Match Mastery on a small screen", { seed: () => "12".repeat(32) }, (app) => {
  test("64 cards fill the width, and four players' names wear their seats' colours", async () => {
    const players = await startedTable(app.server, 4, { game: "memory", options: { size: 64 } });
    for (const player of players) await player.play({ type: "ready" });
    const page = await app.visit({ size: "phone" });
    await openSeat(page, players[players[0].state.memory.active]);
    await page.locator("[data-phase=flip]").waitFor();
    await playMoves(players, [{ type: "flip", slot: 27 }]);
    const parts = ".mem-slot, .mem-players .player, .mem-status > div, .mem-actions > *";
    const controls = ".mem-actions :is(label, .button), .mem-open-stats";
    const cards = ".mem-face > .card";
    await checkLayout(page, "memory", ["360x560"], { parts, cards, targets: `${controls}, .mem-slot` });
    // Eight rows of 44px do not fit under the header of a phone on its side.
    await checkLayout(page, "memory", SMALL_SCREENS.slice(1), { parts, cards, targets: controls });
    const [host, guest] = players;
    await accepted(guest.send({ type: "askHost", to: "pause" }));
    await openSeat(page, host);
    await page.locator(".notice").waitFor();
    await checkLayout(page, "memory-notice", SMALL_SCREENS, { parts: ".mem-slot, .notice" });
    const colours = await page
      .locator(".mem-players .player-line")
      .evaluateAll((names) => names.map((name) => getComputedStyle(name).backgroundColor));
    expect(new Set(colours).size).toBe(4);
    await watchTable(page, players[0].code);
    await checkLayout(page, "memory-watch", ["1920x1080", "844x390", "320x568"], { parts });
  });

  test("a character fills its card, and the last play cuts no word", async () => {
    const players = await tableOf(app.server, 2, WORDS);
    const [me] = players;
    const page = await app.visit({ size: "phone" });
    await openSeat(page, me);
    const lay = ({ secret }) => ({ type: "lay", side: "meaning", text: secret.meanings[0] });
    await playUntil(players, () => me.view.board.middle.meaning.length >= 3, lay);
    const { names } = players[me.state.awaiting[0]].view.secret;
    await playMoves(players, [
      { type: "match", side: "name", name: names[0], meaning: me.view.board.middle.meaning[0] },
    ]);
    await page.locator(".mm-play-cards > .mm-meaning:nth-child(3)").waitFor();
    await checkLayout(page, "mastery", [...SMALL_SCREENS, "720x360"], {
      parts: ".mm-table :is(.mm-play .mm-text, .mm-group .mm-text, .mm-prompt, .player, .button)",
      targets: ".mm-table button",
    });
    const texts = await page.locator(".mm-hand .mm-name .mm-text").all();
    expect(texts.length).toBeGreaterThan(2);
    for (const text of texts) {
      const least = /^[\p{sc=Han}\p{sc=Hiragana}]$/u.test(await text.textContent()) ? 28 : 20;
      expect(await text.evaluate(fontSizeOf)).toBeGreaterThanOrEqual(least);
    }
  });
});
