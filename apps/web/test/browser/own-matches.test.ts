import { readFileSync } from "node:fs";
import { builtInPacks } from "@matchtable/packs/built-in";
import { toLinkText } from "@matchtable/packs/link";
import { matchCollect } from "@matchtable/rules/match-collect";
import { moveFor, playAWhile, reach, startedTable } from "@matchtable/testing/play";
import { eventually } from "@matchtable/testing/suite";
import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import { browserSuite, button, checkScreen, codeOf, onScreen, openSeat } from "./harness.ts";
import { cardsIn, verdict } from "./replay-steps.ts";
import { stored, twinOf } from "./storage-steps.ts";

browserSuite("a person's own matches", { seed: () => "101".padStart(64, "0") }, (app) => {
  test("a moment of a replay opens as practice, which is compared with the real result", async () => {
    const fixed = { bitsFor: () => "ab".repeat(32) };
    const ada = await app.server.create({}, fixed);
    const bob = await app.server.join(ada.code, { name: "Bob" }, fixed);
    await ada.until(() => ada.state.seats.filter((seat) => seat.contributed).length === 2);
    await reach([ada, bob], await accepted(ada.send({ type: "start" })));
    const page = await app.visit({ size: "phone" });
    // Ada never asks or melds, which the review will point out.
    let hand = [];
    while (!ada.view.board.summary) {
      const { active, phase } = ada.view.board;
      if (active === 0) hand = phase === "draw" ? ada.view.secret.hand.toSorted() : hand;
      const reply =
        active === 0 ? ada.play(matchCollect.fallback(ada.view)) : bob.play(moveFor(bob.state, 1));
      await reach([ada, bob], await accepted(reply));
    }
    await reach([ada], await accepted(ada.send({ type: "endMatch" })));
    const { replay, result } = ada.state;
    const { actions } = await app.server.api.replay(replay);
    const at = actions.findLastIndex(({ seat, move }) => seat === 0 && move.type === "draw");
    await openSeat(page, ada);
    await onScreen(page, "result");
    const [seen, played] = ["See it in the replay", "Play on from here"].map((name) =>
      page.getByRole("link", { name }).first(),
    );
    expect(await played.getAttribute("href")).toBe(
      (await seen.getAttribute("href")).replace("replay", "practice"),
    );
    await played.scrollIntoViewIfNeeded();

    await page.goto(`#/replay/${replay}?at=${at}&seat=0`);
    await button(page, "Play on from here").waitFor();
    await button(page, "Play on from here").tap();
    await button(page, "Start practising").press("Enter");
    await page.getByRole("banner").getByText("Practice").waitFor();
    await page.locator(".mc-held").first().waitFor();
    expect(await cardsIn(page, ".mc-hand")).toEqual(hand);
    expect(codeOf(page)).not.toBe(ada.code);

    const twin = await twinOf(app, page);
    await playAWhile([twin], 1);
    await reach([twin], await accepted(twin.send({ type: "endMatch" })));
    await verdict(page, "practice");
    const scores = await page.locator(".comparison-score").allTextContents();
    expect(scores).toEqual([result, twin.state.result].map(({ scores }) => `${scores[0]}`.replace("-", "−")));
    await checkScreen(page);
    await page.goBack();
    await onScreen(page, "replay");
    await page.goto(`#/replay/${twin.state.replay}`);
    await page.getByText(`played on from move ${at}`).waitFor();
  });

  test("matches that ended in sight or out of it are listed, and a link or a file merges into another browser", async () => {
    const [phone, laptop] = [await app.visit({ size: "phone" }), await app.visit()];
    const [title, ...packs] = ["Words", builtInPacks.spanish, builtInPacks.elements];
    const tables = [];
    for (const [index, page] of [phone, laptop].entries()) {
      await page.goto(`#/pack/${toLinkText({ title, pairs: packs[index].pairs })}`);
      await button(page, "Save this pack").press("Enter");
      await page.getByLabel("Have a table code?").waitFor();
      tables.push(await startedTable(app.server));
      await openSeat(page, tables[index][0]);
    }
    await accepted(tables[0][1].send({ type: "resign" }));
    await eventually(() => stored(phone, "matches"));
    await laptop.goto("#/");
    await accepted(tables[1][0].send({ type: "resign" }));
    const rows = (page) => page.getByRole("list", { name: "Finished matches" }).getByRole("link");
    await laptop.goto("#/matches");
    await rows(laptop).filter({ hasText: "2nd place" }).waitFor();

    await phone.goto("#/");
    await phone.getByRole("link", { name: "Your matches" }).tap();
    await button(phone, "Send to another device").press("Enter");
    await phone.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(phone, "Copy my private link").press("Enter");
    const link = await phone.evaluate(() => navigator.clipboard.readText());
    for (let times = 0; times < 2; times++) {
      await laptop.goto(link);
      await button(laptop, "Add to this browser").waitFor();
      await button(laptop, "Add to this browser").press("Enter");
      await laptop.getByRole("dialog").waitFor({ state: "detached" });
      await laptop.waitForURL(/#\/matches$/);
    }
    expect(await rows(laptop).count()).toBe(2);
    expect(await laptop.getByRole("row").last().getByRole("cell").allTextContents()).toEqual([
      "2",
      "1",
      expect.any(String),
    ]);

    await button(laptop, "Send to another device").press("Enter");
    const [download] = await Promise.all([
      laptop.waitForEvent("download"),
      button(laptop, "Save as a file").press("Enter"),
    ]);
    const text = readFileSync(await download.path(), "utf8");
    const give = async (buffer) => {
      await phone.keyboard.press("Escape");
      await phone.getByRole("dialog").waitFor({ state: "detached" });
      await phone
        .locator("input[type=file]")
        .setInputFiles({ name: "file.json", mimeType: "text/plain", buffer });
    };
    await give(Buffer.from(text.slice(0, -9)));
    await phone.getByText("This file is cut short").waitFor();
    await give(Buffer.from(text.replace('"matches":[', `"matches":[${"0,".repeat(5000)}`)));
    await phone.getByText("One transfer holds at most").waitFor();
    await give(Buffer.from(`\ufeff${text}`, "utf16le"));
    await button(phone, "Add to this browser").press("Enter");
    await phone.getByRole("dialog").waitFor({ state: "detached" });
    await checkScreen(phone);
    const tokens = (await stored(phone, "places")).map(({ token }) => token);
    expect(tokens.toSorted()).toEqual(tables.map(([host]) => host.token).toSorted());
    await rows(phone).first().press("Enter");
    await onScreen(phone, "replay");
    await phone.goto("#/");
    const offered = phone.getByLabel("Cards to play with").first().getByRole("option");
    await offered.first().waitFor({ state: "attached" });
    expect(await offered.allTextContents()).toEqual(["Built-in cards", "Words 2", "Words"]);

    await phone.goto("#/matches");
    await button(phone, "Clear this list").press("Enter");
    await button(phone, "Clear the list").press("Enter");
    await phone.reload();
    await phone.locator("main[aria-busy=false]").waitFor();
    expect(await rows(phone).count()).toBe(0);
  });
});
