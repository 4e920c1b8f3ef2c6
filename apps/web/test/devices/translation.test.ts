import { matchCollect } from "@matchtable/rules/match-collect";
import { reach } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import { browserSuite, openSeat } from "../browser/harness.ts";
import { serverOptions, showing, sitDown } from "../browser/match-collect-steps.ts";

/** Does what Chrome does, now and to all new text: swaps each text node for a wrapped copy. Its language is capitals. */
function translatePage() {
  const translate = () => {
    const texts = [...document.querySelectorAll("body *")].flatMap((element) => [...element.childNodes]);
    for (const text of texts.filter((node) => node instanceof Text)) {
      if (!text.data.trim() || !text.parentElement.translate || text.parentElement.closest("font")) continue;
      const copy = document.createElement("font");
      copy.append(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
      text.before(copy);
      text.remove();
    }
  };
  translate();
  new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
}

browserSuite("the browser's own translation", serverOptions, (app) => {
  test("leaves the table live, and the names and the code as they are", async () => {
    const { page, ada, others } = await sitDown(app, {});
    const players = [ada, ...others];
    const untranslated = await app.visit();
    await openSeat(untranslated, ada);
    await page.evaluate(translatePage);
    const words = async (one) => (await one.locator("main").textContent()).toUpperCase();

    for (let moves = 0; moves < 8; moves++) {
      const player = players[ada.view.board.active];
      await reach(players, await accepted(player.play(matchCollect.fallback(player.view))));
      for (const one of [page, untranslated]) await showing(one, ada.view);
      await expect
        .poll(async () => ((await words(page)) === (await words(untranslated)) ? "" : words(page)), {
          timeout: 20_000,
        })
        .toBe("");
    }
    const shown = await page.locator("main").textContent();
    expect(shown).toContain(`DECK ${ada.view.board.deckSize}`);
    expect(shown).toContain("DRAW FROM DECK");
    expect(await page.locator(".player-name").allTextContents()).toContain("Bo");
    expect(await page.locator(".player-name font, .header-code font").count()).toBe(0);
  });
});
