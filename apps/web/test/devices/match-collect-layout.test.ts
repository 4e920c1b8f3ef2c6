import { expect, test } from "vitest";
import { browserSuite, button, checkScreen, openSeat } from "../browser/harness.ts";
import { cardsIn, held } from "../browser/match-collect-steps.ts";
import { checkLayout, resize, SMALL_SCREENS } from "./layout.ts";
import { CROWDED_HANDS, DRAW, playMoves, tableAt } from "./prepared.ts";

const TABLE = ".mc-held, .mc-stack, .mc-seat, .mc-standing > span, .mc-actions";
const PLAYING = {
  parts: `${TABLE}, .mc-prompt > p:not(:has(*), .mc-preview), .mc-tools, .mc-near > .mc-strip, .mc-note`,
  targets: ".mc-held, .mc-stack, .mc-browse, .mc-tools > .button, .mc-actions > .button",
  cards: ".mc-held > .card, .mc-pile > :last-child",
};
const PILE =
  "ashplains-red highcrag-blue duskmoor-red emberpeak-blue frostmere-red newhaven-red rainvale-red messenger-2";

browserSuite("Match & Collect on a small screen", {}, (app) => {
  test("22 cards can be read and tapped, with a hint, an Offering or a Guide open", async () => {
    const options = { hints: true };
    const players = await tableAt(app, { seats: CROWDED_HANDS, pile: PILE, phase: "draw", options });
    await playMoves(players, [DRAW]);
    const page = await app.visit({ size: "phone", tips: true });
    await openSeat(page, players[0]);
    await held(page).nth(21).waitFor();
    await checkLayout(page, "hand", [...SMALL_SCREENS, "360x640"], PLAYING);

    await button(page, "Hint").tap();
    await button(page, "Do it").waitFor();
    await checkLayout(page, "hint", SMALL_SCREENS, {
      parts: `${TABLE}, .mc-hint`,
      targets: ".mc-hint .button",
    });
    await button(page, "Dismiss the hint").tap();
    await page.keyboard.press("Escape");

    await held(page, "offering-1").tap();
    await button(page, "Play Offering").tap();
    const picking = {
      parts: ".mc-picker button, .dialog-foot > *",
      targets: ".mc-picker button, .dialog-foot > *",
    };
    await checkLayout(page, "offering", SMALL_SCREENS, { ...picking, cards: "dialog .mc-picker .card" });
    expect(await page.locator(".dialog-foot > .button-primary").textContent()).toBe("Choose cards");
    await page.getByRole("radio", { name: "Trade for fresh" }).tap();
    await checkLayout(page, "trade", SMALL_SCREENS.slice(1), picking);
    await resize(page, "640x360");
    await checkScreen(page);

    await playMoves(players, [{ type: "guide", card: "guide-1" }]);
    const shown = page.getByRole("dialog", { name: "Guide: keep two" }).locator(".mc-picker");
    await shown.getByRole("button").first().focus();
    for (const key of ["ArrowRight", "Space", "End", "Space"]) await page.keyboard.press(key);
    const [, second, , last] = players[0].view.secret.shown;
    expect(await cardsIn(shown.locator("[aria-pressed=true]"))).toEqual([second, last]);
    await checkLayout(page, "guide", SMALL_SCREENS, {
      ...picking,
      parts: "dialog .card",
      cards: "dialog .card",
    });

    await button(page, "Keep 2 cards").tap();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.keyboard.press("Escape");
    await held(page, "rainvale-blue").tap();
    await page.getByText("Discard it to end your turn.").waitFor();
    await checkLayout(page, "selected", SMALL_SCREENS, { parts: ".mc-preview > *" });
  });

  test("cards lost to three asks are shown without covering anything", async () => {
    const players = await tableAt(app, { seats: CROWDED_HANDS, pile: PILE });
    const discard = (card) => ({ type: "discard", card });
    const ask = (place, card) => [DRAW, { type: "ask", place }, discard(card)];
    await playMoves(players, [
      discard("rainvale-blue"),
      ...ask("Longsong Sound", "gate-1"),
      ...ask("Summersands", "gate-3"),
      ...ask("Winterwoods", "guide-2"),
    ]);
    const page = await app.visit({ size: "phone" });
    await openSeat(page, players[0]);
    await page.locator(".mc-losses [data-card]").nth(5).waitFor();
    await checkLayout(page, "losses", [...SMALL_SCREENS, "360x640"], PLAYING);
  });
});
