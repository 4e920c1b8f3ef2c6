import { DECK } from "@matchtable/rules/deck";
import { test } from "vitest";
import { browserSuite, watchTable } from "../browser/harness.ts";
import { playUntil, rightClaim, tableOf } from "../browser/match-mastery-steps.ts";
import { checkLayout } from "./layout.ts";
import { CROWDED_HANDS, playMoves, tableAt } from "./prepared.ts";

const SCREENS = ["1920x1080", "844x390", "320x568"];
const SENTENCE = "Terms that take a whole sentence to explain, as a biology teacher would put them on a card";

browserSuite("Watching", { seed: () => "12".repeat(32) }, (app) => {
  test("Match & Collect cuts nothing off, and a television shows all four tallies", async () => {
    const spare = DECK.map(({ id }) => id).filter((id) => !CROWDED_HANDS.join().includes(id));
    const seats = CROWDED_HANDS.map(
      (hand, seat) => `${seat > 0 ? spare.splice(0, 13).join(" ") : ""} ${hand}`,
    );
    const players = await tableAt(app, { seats, deck: "", options: { reshuffle: false } });
    const page = await app.visit({ size: "television" });
    await watchTable(page, players[0].code);
    const cards = players[0].view.secret.hand.filter((id) => id.endsWith("-blue"));
    await playMoves(players, [{ type: "meld", cards }]);
    await page.locator(".mc-recent").getByText("laid a Colour Set").waitFor();
    await checkLayout(page, "watch", SCREENS, {
      parts: `.mc-seat, .mc-stack, .mc-strip > :last-child, .mc-recent > :last-child`,
    });

    await playMoves(players, [{ type: "discard", card: "guide-1" }]);
    await page.locator(".mc-summary").waitFor();
    await checkLayout(page, "summary", ["1920x1080", "1280x720"], {
      parts: ".mc-tallies > li, .mc-chart, .mc-summary-foot",
    });
  });

  test("Match Mastery shows 85-character meanings whole", async () => {
    const pairs = Array.from({ length: 30 }, (_, n) => ({
      name: `Term ${n}`,
      meaning: `${SENTENCE.slice(0, 82)} ${n}`,
    }));
    const players = await tableOf(app.server, 4, pairs);
    const lay = ({ board, secret }) =>
      board.middle.meaning.length < 20
        ? { type: "lay", side: "meaning", text: secret.meanings[0] }
        : { type: "lay", side: "name", text: secret.names[0] };
    const claim = () => rightClaim(players[players[0].state.awaiting[0]].view, pairs);
    await playUntil(players, claim, lay);
    const page = await app.visit({ size: "television" });
    await watchTable(page, players[0].code);
    await playMoves(players, [claim()]);
    await page.locator(".mm-flourish").waitFor();
    await checkLayout(page, "mastery-watch", ["1920x1080"], {
      parts: ".mm-play .mm-text, .mm-group .mm-text",
    });
    await checkLayout(page, "mastery-matched", ["1920x1080"], { parts: ".mm-flourish .mm-text" });
    await checkLayout(page, "mastery-watch", SCREENS.slice(1), {
      parts: ".mm-play .mm-text, .mm-prompt, .mm-table .player",
      scrolls: ".mm-scroll",
    });
  });
});
