import { GAME_IDS } from "@matchtable/rules";
import { gatheredParty } from "@matchtable/testing/party";
import { awaitedPlayer, playAWhile, reach } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import { browserSuite, button, onScreen, openSeat, watchTable } from "../browser/harness.ts";
import { previewText } from "../browser/packs-steps.ts";
import { inHall } from "../browser/party-steps.ts";
import { atMove } from "../browser/replay-steps.ts";
import { checkLanguages, overflowingText, PSEUDO, switchLanguage, untranslatedText } from "./languages.ts";

const NAMES = ["Βορράς", "Ανατολή", "Νότος"];
const LETTERS =
  "άλφα βήτα γάμμα δέλτα έψιλον ζήτα ήτα θήτα ιώτα κάππα λάμδα μυ νυ ξι όμικρον πι ρω σίγμα ταυ ύψιλον";
const PACK = {
  title: "Γράμματα",
  pairs: LETTERS.split(" ").map((name, index) => ({ name, meaning: `${index + 1}` })),
};

browserSuite("in a pseudo-language at 360 px", { seed: () => "07".repeat(32) }, (app) => {
  async function checkDialog(page, opener, name) {
    await opener.click();
    await page.locator("dialog[open]").waitFor();
    await page.locator("dialog[open] .waiting").first().waitFor({ state: "detached" });
    await checkLanguages(page, name);
    await page.keyboard.press("Escape");
  }

  test("the checks find English and overflow", async () => {
    const page = await app.visit({ size: "phone" });
    await switchLanguage(page, PSEUDO);
    await page
      .locator("main .button")
      .first()
      .evaluate((control) => {
        control.append("Unbreakable".repeat(9));
        control.style.cssText = "white-space: nowrap; width: 5rem";
      });
    expect((await page.evaluate(untranslatedText)).join()).toContain("Unbreakable");
    expect((await page.evaluate(overflowingText)).join()).toContain("Unbreakable");
  });

  test("home, its settings and each game's rules", async () => {
    const page = await app.visit({ size: "phone" });
    await button(page, "Settings").waitFor();
    await checkLanguages(page, "home");
    await checkDialog(page, button(page, "Settings"), "settings");
    await checkDialog(page, button(page, "Invite friends").first(), "new-table");
    for (const [index, game] of GAME_IDS.entries())
      await checkDialog(
        page,
        page.getByRole("button", { name: /rules|how to play/i }).nth(index),
        `${game}-rules`,
      );
  });

  test.each(GAME_IDS)("%s, from joining to the replay", async (game) => {
    const bits = { bitsFor: () => "ab".repeat(32) };
    const host = await app.server.create(
      { game, name: NAMES[0], options: game === "match-collect" ? { hints: true } : {} },
      bits,
    );
    const { code } = host;
    if (host.state.pack) await app.server.api.uploadPack(code, host.token, PACK);
    const players = [host];
    for (const name of NAMES.slice(1)) players.push(await app.server.join(code, { name }, bits));
    const page = await app.visit({ size: "phone", tips: true });
    const first = game === GAME_IDS[0];
    if (first) {
      await page.goto(`#/t/${code}`);
      await page.getByLabel("Your name").waitFor();
      await checkLanguages(page, "joining");
    }
    await openSeat(page, host);
    await page.locator("[data-shuffled=true]").waitFor();
    await page.locator(".waiting").first().waitFor({ state: "detached" });
    await checkLanguages(page, `${game}-lobby`);
    if (game === "match-race") {
      await previewText(page, "άλφα\t1\nάλφα\t1\nβήτα\t\nγάμμα\t3");
      await page.getByLabel("Title").fill(PACK.title);
      await checkLanguages(page, "pack-preview");
      await page.reload();
    }

    await reach(players, await accepted(host.send({ type: "start" })));
    await playAWhile(players, 8);
    await openSeat(page, await awaitedPlayer(players));
    await page.locator(".stage button").first().waitFor();
    await checkLanguages(page, `${game}-match`);
    if (first) {
      for (const name of ["Menu", "People", "History"])
        await checkDialog(page, button(page, name), name.toLowerCase());
      const watcher = await app.visit();
      await watchTable(watcher, code);
      await checkLanguages(watcher, "watching", "1280x800");
    }

    await accepted(host.send({ type: "endMatch" }));
    await onScreen(page, "result");
    await page.locator("[data-verdict]:not([data-verdict=checking])").waitFor();
    await checkLanguages(page, `${game}-result`);
    if (game === "match-mastery") {
      await openSeat(page, host);
      await checkDialog(page, button(page, "Report"), "report");
    }
    await page.goto(`#/replay/${host.state.replay}?at=5`);
    await atMove(page, 5);
    await checkLanguages(page, `${game}-replay`);
    if (!first) return;
    await page.goto("#/");
    await page.getByRole("link", { name: "Your matches" }).click();
    await page.locator('a[href*="#/replay/"]').first().waitFor();
    await checkLanguages(page, "own-matches");
  });

  test("the guided round, and a slow table", async () => {
    const page = await app.visit({ size: "phone" });
    await page.evaluate((name) => localStorage.setItem("matchtable:name", JSON.stringify(name)), NAMES[0]);
    await page.reload();
    await button(page, "How to play Match & Collect").click();
    await button(page, "Learn in a guided round").waitFor();
    await button(page, "Learn in a guided round").click();
    await page.locator(".mc-lesson").waitFor();
    await checkLanguages(page, "guided-round");

    const host = await app.server.create({ name: NAMES[0] });
    await accepted(host.send({ type: "setSettings", settings: { slow: true, turnSeconds: 259_200 } }));
    await openSeat(page, host);
    await page.getByText("with 3 days for each turn").scrollIntoViewIfNeeded();
    await checkLanguages(page, "slow-lobby");
  });

  test("a party's hall and its projector", async () => {
    const party = await gatheredParty(app.server.api, 0, { name: NAMES[0] });
    for (const name of NAMES.slice(1)) await app.server.api.joinParty(party.code, { name });
    const page = await app.visit({ size: "phone" });
    await openSeat(page, party);
    await inHall(page, "gathering");
    await checkLanguages(page, "party");
    const projector = await app.visit();
    await watchTable(projector, party.code);
    await checkLanguages(projector, "projector", "1280x800");
  });
});
