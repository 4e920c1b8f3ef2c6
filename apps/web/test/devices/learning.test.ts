import { builtInPacks } from "@matchtable/packs/built-in";
import { playOn, reach } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import { browserSuite, button, checkScreen, onScreen } from "../browser/harness.ts";
import { verdict } from "../browser/replay-steps.ts";
import { stored, twinOf } from "../browser/storage-steps.ts";

/** Does what the guided round's sentence says, knowing nothing else. Gives the button that it named. */
async function obey(page) {
  const note = page.locator(".mc-lesson p");
  await note.filter({ hasText: /tap/i }).waitFor();
  for (const card of await page.locator(".mc-held[data-glowing]").all()) await card.press("Space");
  const label = await note.locator("b").textContent();
  const sentence = await note.textContent();
  await page.getByRole("group", { name: "Your moves" }).getByRole("button", { name: label }).press("Enter");
  const place = /(?:name|from) ([A-Z][\w ]+)\.$/.exec(sentence)?.[1];
  if (place)
    await page
      .getByRole("dialog")
      .getByRole("button", { name: `for ${place}` })
      .press("Enter");
  await note.filter({ hasText: sentence }).waitFor({ state: "detached" });
  return label;
}

browserSuite("learning", {}, (app) => {
  test("a newcomer is offered the guided round once, and following it goes out, across a reload", async () => {
    const page = await app.visit({ size: "phone", tips: true });
    await button(page, "Play against bots").first().tap();
    await button(page, "Teach me").waitFor();
    await button(page, "Teach me").tap();
    const done = [];
    while (done.at(-1) !== "Go out") {
      done.push(await obey(page));
      if (done.length === 3) await page.reload();
      if (done.length === 1) await checkScreen(page);
    }
    expect(done.join(", ")).toMatch(
      /^Draw from deck, Ask for a place, (Meld, ){3}Play Messenger, Discard, (Draw from deck|Take the discard), Meld, Go out$/,
    );
    await button(page, "Finish the guided round").press("Enter");
    await verdict(page, "practice");
    expect(await stored(page, "places")).toHaveLength(1);

    await page.goto("#/");
    await button(page, "Play against bots").first().press("Enter");
    await page.getByRole("toolbar", { name: "Your hand" }).waitFor();
    expect(await button(page, "Teach me").count()).toBe(0);
  });

  test("the guided round is under the rules, follows someone who goes their own way, and can be skipped", async () => {
    const page = await app.visit();
    await button(page, "How to play Match & Collect").click();
    await button(page, "Learn in a guided round").waitFor();
    await button(page, "Learn in a guided round").click();
    await onScreen(page, "match");
    const twin = await twinOf(app, page);
    await accepted(twin.play({ type: "draw", from: "discard" }));
    const card = twin.view.secret.hand.find((id) => id.startsWith("messenger"));
    await accepted(twin.play({ type: "discard", card }));
    await twin.until(() => twin.view.board.active === 0);
    await page.locator(".mc-lesson", { hasText: /Draw from deck|Take the discard/ }).waitFor();
    const { seq } = twin.state;
    await obey(page);
    await obey(page);
    await reach([twin], seq + 2);

    await button(page, "Skip the guided round").press("Enter");
    await twin.until(() => twin.state.status === "playing" && !twin.state.practice);
    await page.locator(".mc-lesson").waitFor({ state: "detached" });
  });

  test("bots start easy, are remembered, and the next level is offered after a win", async () => {
    const page = await app.visit({ size: "phone" });
    const tile = page.getByRole("region", { name: "Match Mastery" });
    await button(page, "Settings").tap();
    await button(page, "Choose your bots").press("Enter");
    await page.getByRole("dialog").getByLabel("Game").selectOption("Match Mastery");
    await page.getByLabel("Number of bots").selectOption("1");
    await page.reload();
    await tile.getByRole("button", { name: "Play against bots" }).tap();
    await onScreen(page, "match");
    const twin = await twinOf(app, page);
    const levels = () => twin.state.seats.map(({ bot }) => bot);
    expect(levels()).toEqual([undefined, "easy"]);

    // Someone who knows the pack seldom loses to an easy bot, and a loss must suggest nothing.
    const suggestion = button(page, "You won on easy. Try normal");
    for (;;) {
      await playOn([twin], undefined, builtInPacks[twin.state.pack.id]);
      await onScreen(page, "result");
      if (twin.state.result.winners.join() === "0") break;
      expect(await suggestion.count()).toBe(0);
      await button(page, "Play again").press("Enter");
      await twin.until(() => twin.state.status === "playing");
    }
    await suggestion.waitFor();
    await page.goto("#/");
    await suggestion.waitFor();
    await checkScreen(page);
    await page.goBack();
    await onScreen(page, "result");
    await suggestion.press("Enter");
    await twin.until(() => twin.state.status === "playing");
    expect(levels()).toEqual([undefined, "normal"]);
    await onScreen(page, "match");
    await page.goto("#/");
    await tile.getByText("1 normal bot").waitFor();
  });
});
