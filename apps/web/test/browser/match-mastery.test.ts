import { allows, handOf, listCards, matchMastery } from "@matchtable/rules/match-mastery";
import { reach } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import {
  browserSuite,
  button,
  checkScreen,
  createTable,
  onScreen,
  openSeat,
  startMatch,
  watchTable,
} from "./harness.ts";
import { BITS, card, cardsIn, FIXED_BITS, playUntil, rightClaim, tableOf } from "./match-mastery-steps.ts";
import { importPack } from "./packs-steps.ts";

const pairs = Object.entries({
  perro: "dog",
  Katze: "cat",
  鳥: "bird",
  سمكة: "fish",
  סוס: "horse",
  "<b>vache</b>": "<img src=x> cow",
  ovis: "sheep",
  ape: "bee",
  лиса: "fox",
  uil: "owl",
}).map(([name, meaning]) => ({ name, meaning }));

const meaningOf = (name) => pairs.find((pair) => pair.name === name).meaning;
const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const focused = (page) => page.evaluate(() => document.activeElement.textContent);

/** Takes the page's turn by touch: one wrong match and one right one in the whole game, and otherwise lays. */
async function takeTurn(page, done) {
  await page.locator(".mm-prompt-mine").waitFor();
  const names = await cardsIn(page, "hand", "name").allTextContents();
  const meanings = await cardsIn(page, "middle", "meaning").allTextContents();
  const right = names.find((name) => meanings.includes(meaningOf(name)));
  const wrong = names[0] && meanings.find((meaning) => meaning !== meaningOf(names[0]));
  const tryPair = async (name, meaning) => {
    await card(page, "hand", "name", name).tap();
    await card(page, "middle", "meaning", meaning).tap();
    await button(page, "Match").tap();
  };
  const held = page.getByRole("region", { name: "Your hand" }).getByRole("button");
  if (right && !done.right) {
    done.right = right;
    await tryPair(right, meaningOf(right));
    await page.getByText("1 of 3 matches").waitFor();
    await button(page, "End turn").click();
  } else if (wrong && !done.wrong) {
    done.wrong = names[0];
    await tryPair(names[0], wrong);
  } else if ((await held.count()) > 0) {
    await held.last().tap();
    await button(page, "Lay card").tap();
  } else await button(page, "End turn").click();
  await page.locator(".mm-prompt-mine").waitFor({ state: "detached" });
}

// At a table of two, this seed gives the first seat the first turn and a duplicate.
browserSuite("Match Mastery", { seed: () => "12".repeat(32) }, (app) => {
  test("an imported pack is played to a tie, a judged quiz and a review", async () => {
    const ada = await app.visit({ size: "phone", bits: BITS });
    const code = await createTable(ada, { game: "match-mastery", name: "Ada" });
    await importPack(ada, { title: "Animals", pairs });
    const bo = await app.server.join(code, { name: "Bo" }, FIXED_BITS);
    const cy = await app.server.join(code, { name: "Cy" }, FIXED_BITS);
    await cy.until(() => cy.state.seats.every((seat) => seat.contributed));
    await startMatch(ada);
    await Promise.all([bo, cy].map((one) => one.until(() => one.view !== undefined)));

    const done = {};
    const tieWithAda = (view) =>
      (view.seat === 1 && view.board.scores[1] === 0 && rightClaim(view, pairs)) ||
      matchMastery.fallback(view);
    for (;;) {
      await playUntil([bo, cy], () => bo.view.board.phase !== "play", tieWithAda);
      if (bo.view.board.phase !== "play") break;
      const { turn } = bo.state;
      await takeTurn(ada, done);
      await Promise.all([bo, cy].map((one) => one.until(() => one.state.turn > turn)));
    }
    expect(bo.view.board.scores).toEqual([1, 1, 0]);

    const master = await app.visit({ dark: true });
    await openSeat(master, cy);
    await master.getByText("You are the quiz master.").first().waitFor();
    await button(ada, "Ready").tap();
    await playUntil([bo, cy], () => false);
    await heading(ada, "Question 1 of 5").waitFor();
    await ada.reload();
    await ada.getByLabel("Your answer").waitFor();
    const quiet = await master.locator("body").innerText();
    expect(pairs.filter(({ meaning }) => quiet.includes(meaning))).toEqual([]);
    await checkScreen(ada);

    for (let number = 1; number <= 5; number++) {
      await heading(ada, `Question ${number} of 5`).waitFor();
      const name = await ada.locator(".mm-question .mm-name").textContent();
      await ada
        .getByLabel("Your answer")
        .fill(number === 1 ? "some animal" : `${meaningOf(name).toUpperCase()}!`);
      await ada.keyboard.press("Enter");
      await bo.until(() => bo.view.board.quiz.number === number);
      if (bo.state.awaiting.includes(1)) await accepted(bo.play({ type: "pass" }));
      if (number === 1) {
        await master.getByText("some animal").waitFor();
        await checkScreen(master);
        await button(master, "Right").click();
      }
      // On a slow machine the verdict may time out first, and then a heading takes the tap.
      const following = heading(ada, number < 5 ? `Question ${number + 1} of 5` : "The quiz");
      await button(ada, "Next").or(following).tap();
      await Promise.all(
        [bo, cy].map((one) => one.until(() => one.view.board.quiz.contestants[0].points === number)),
      );
      await Promise.all([bo, cy].map((one) => one.play({ type: "ready" })));
    }

    await onScreen(ada, "result");
    expect(bo.state.result.winners).toEqual([0]);
    await heading(ada, "Pairs you got wrong").waitFor();
    const reviewed = await ada.locator(".mm-pairs .mm-name").allTextContents();
    expect(reviewed.slice(0, 2)).toContain(done.wrong);
    expect(reviewed.toSorted()).toEqual(pairs.map(({ name }) => name).toSorted());
    await checkScreen(ada);
  });

  test("the keyboard alone shuffles, claims, lays and answers, and a voice reads the plays", async () => {
    const players = await tableOf(app.server, 2, pairs);
    const [me] = players;
    const myTurn = () => me.state.awaiting.includes(0);
    const duplicate = listCards(handOf(me.view.secret)).find((held) =>
      allows(me.view, { type: "duplicateShuffle", ...held }),
    );

    const page = await app.visit();
    await openSeat(page, me);
    await page.evaluate(() => {
      window.spoken = [];
      speechSynthesis.speak = ({ text }) => window.spoken.push(text);
    });
    const tabTo = async (target) => {
      await target.first().waitFor();
      for (let presses = 0; (await target.and(page.locator(":focus")).count()) === 0; presses++) {
        expect(presses).toBeLessThan(30);
        await page.keyboard.press("Tab");
      }
    };
    const pickCard = async (place, side, text) => {
      await tabTo(cardsIn(page, place, side));
      await page.keyboard.press("Home");
      const index = (await cardsIn(page, place, side).allTextContents()).indexOf(text);
      for (let step = 0; step < index; step++) await page.keyboard.press("ArrowRight");
      expect(await focused(page)).toBe(text);
      await page.keyboard.press("Space");
    };
    const act = async (name) => {
      const { seq } = me.state;
      await tabTo(button(page, name));
      await page.keyboard.press("Enter");
      await reach(players, seq + 1);
    };

    await tabTo(button(page, "Read plays aloud"));
    await page.keyboard.press("Enter");
    await pickCard("hand", duplicate.side, duplicate.text);
    const size = page.viewportSize();
    await page.setViewportSize({ width: 640, height: 360 });
    expect(await page.locator(".mm-actions").evaluate((bar) => bar.scrollHeight - bar.clientHeight)).toBe(0);
    await page.setViewportSize(size);
    await act("Duplicate shuffle");
    await page.waitForFunction(() => window.spoken.length > 0);
    expect(await page.evaluate(() => window.spoken)).toEqual([
      `Duplicate shuffle! You put back a ${duplicate.side} and draw another.`,
    ]);
    await page.getByRole("region", { name: "Your hand" }).locator(":focus").waitFor();

    await playUntil(players, () => myTurn() && rightClaim(me.view, pairs));
    const pair = rightClaim(me.view, pairs);
    await page.locator(".mm-prompt-mine").waitFor();
    await expect
      .poll(() => cardsIn(page, "middle", "name").allTextContents(), { timeout: 30_000 })
      .toEqual(me.view.board.middle.name);
    await expect
      .poll(() => cardsIn(page, "middle", "meaning").allTextContents(), { timeout: 30_000 })
      .toEqual(me.view.board.middle.meaning);
    await pickCard("middle", "name", pair.name);
    await pickCard("middle", "meaning", pair.meaning);
    await act("Claim pair");
    await page.getByRole("region", { name: "Your hand" }).locator(":focus").waitFor();
    await page.keyboard.press("Space");
    await act("Lay card");
    expect([me.view.board.scores, me.view.board.active]).toEqual([[1, 0], 1]);

    const level = (view) =>
      (view.seat === 1 && view.board.scores[1] === 0 && rightClaim(view, pairs)) ||
      matchMastery.fallback(view);
    await playUntil(players, () => me.view.board.quiz?.stage === "answering", level);
    await act(meaningOf(me.view.board.quiz.name));
    await accepted(players[1].play({ type: "pass" }));
    await page.locator(".mm-marks").getByRole("img", { name: "Right" }).waitFor();
    await checkScreen(page);
  });

  test("eight players and a middle crowded with the longest texts fit a phone, and a spectator sees no hand", async () => {
    const fillers = ["A long English sentence. ", "משפט ארוך בעברית. ", "とても長い日本語の文章です。", "W"];
    const longest = (n, shift) => `${n} `.padEnd(299, fillers[(n + shift) % 4]).concat("!");
    const long = Array.from({ length: 30 }, (_, n) => ({ name: longest(n, 0), meaning: longest(n, 1) }));
    const players = await tableOf(app.server, 8, long);
    const [me] = players;
    const either = (view) => ({ type: "lay", ...listCards(handOf(view.secret)).at(view.seat % 2 ? 0 : -1) });
    await playUntil(
      players,
      () => me.view.board.middle.name.length >= 12 && me.state.awaiting.includes(0),
      either,
    );

    const page = await app.visit({ size: "phone" });
    await openSeat(page, me);
    const [held, lying] = [cardsIn(page, "hand", "name").last(), cardsIn(page, "middle", "meaning").first()];
    const isCut = (one) =>
      one.locator(".mm-text").evaluate((text) => text.scrollHeight > text.clientHeight + 1);
    expect(await isCut(lying)).toBe(true);
    await held.tap();
    await lying.tap();
    expect([await isCut(held), await isCut(lying)]).toEqual([false, false]);
    const outside = await page
      .locator(".mm-table :is(.mm-card, .player, .button)")
      .evaluateAll((parts) =>
        parts.map((part) => part.getBoundingClientRect()).filter((box) => box.left < 0 || box.right > 360),
      );
    expect(outside).toEqual([]);
    const [middle, match] = [
      await page.locator(".mm-middle").boundingBox(),
      await button(page, "Match").boundingBox(),
    ];
    expect(middle.height).toBeGreaterThan(140);
    expect(match.y + match.height).toBeLessThanOrEqual(640);
    await checkScreen(page);

    const spectator = await app.visit();
    await watchTable(spectator, me.code);
    await cardsIn(spectator, "middle", "name").first().waitFor();
    const { name, meaning } = me.view.board.middle;
    expect(await spectator.locator("button.mm-card").allTextContents()).toEqual([...name, ...meaning]);
  });
});
