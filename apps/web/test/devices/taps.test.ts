import { laysIn, nextStarter, placesHeld } from "@matchtable/rules/match-collect";
import { matchMastery } from "@matchtable/rules/match-mastery";
import { visibleFaces } from "@matchtable/rules/memory";
import { playOn, reach, startedTable } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { browserSuite, button, onScreen, openSeat } from "../browser/harness.ts";
import * as collect from "../browser/match-collect-steps.ts";
import { playUntil, rightClaim, tableOf } from "../browser/match-mastery-steps.ts";
import { finger, PAUSE_MS, pointIn } from "./finger.ts";

/** Taps `control`, and 300 ms later the same spot, where `next` has come to be. */
async function tapTwice(control: Locator, next: Locator, across = 0.5, changed = next) {
  const page = control.page();
  await control.waitFor();
  await page.waitForTimeout(PAUSE_MS);
  const [spot, tap] = [await pointIn(control, across), await finger(page, 300)];
  await tap(spot);
  await changed.waitFor();
  const second = { x: spot.x + 2, y: spot.y - 2 };
  const isUnder = (element, { x, y }) => element.contains(document.elementFromPoint(x, y));
  expect(await next.evaluate(isUnder, second), `${next} is under the finger`).toBe(true);
  await tap(second);
  await page.locator("header[data-pending=false]").waitFor();
}

browserSuite("a second tap", collect.serverOptions, (app) => {
  test("does not confirm an ask, pass a warning or take the discard, and quick picks all count", async () => {
    const wanted = (state) => {
      const hand = collect.drawnHand(state);
      return collect.wonderIn(hand, "gate") && placesHeld(hand).length > 0 && laysIn(hand, []).length > 0;
    };
    const { page, ada } = await collect.sitDown(app, { size: "phone" }, wanted);
    await collect.drawThrough(page, ada);
    const { seq } = ada.state;
    const dialog = page.getByRole("dialog");

    await tapTwice(button(page, "Ask for a place"), dialog.getByRole("button", { name: /^Ask for/ }));
    expect([ada.state.seq, await dialog.count()]).toEqual([seq, 1]);
    await button(page, "Close").tap();

    // The sheet's backdrop comes under a finger at the top of the screen.
    await tapTwice(button(page, "Chat"), dialog);
    expect(await dialog.count()).toBe(1);
    await button(page, "Close").tap();

    await button(page, "Find a meld").tap();
    await tapTwice(button(page, /^Meld \+/), button(page, "Meld anyway"), 0.15);
    expect([ada.state.seq, await dialog.count()]).toEqual([seq, 1]);
    await button(page, "Close").tap();
    await page.keyboard.press("Escape");

    await page.waitForTimeout(PAUSE_MS);
    const [left, right] = [collect.held(page).nth(0), collect.held(page).nth(1)];
    const edge = await pointIn(right, 0);
    const [onLeft, onRight] = [-14, 12].map((dx) => ({ x: edge.x + dx, y: edge.y }));
    const tap = await finger(page, 180);
    for (const spot of [onLeft, onRight, onLeft]) await tap(spot);
    expect(await Promise.all([left, right].map((card) => card.getAttribute("aria-pressed")))).toEqual([
      "false",
      "true",
    ]);
    await page.keyboard.press("Escape");

    await collect.point(collect.held(page, collect.wonderIn(ada.view.secret.hand, "gate")));
    await button(page, /^Play [A-Z]/).tap();
    await tapTwice(button(page, "Take a fresh turn"), button(page, "Take the discard"), 0.7);
    await reach([ada], seq + 1);
    expect([ada.state.seq, ada.view.board.phase]).toEqual([seq + 1, "draw"]);

    // The keyboard never waits.
    await page.keyboard.press("t");
    await reach([ada], seq + 2);
  });

  test("on Ready for the next round does not draw from the new hand's pile", async () => {
    const { page, ada, others } = await collect.sitDown(app, { size: "phone" });
    const players = [ada, ...others];
    await playOn(players, () => ada.view.board.summary);
    const starter = nextStarter(ada.view.board);
    await reach(players, await accepted(players[1 - starter].play({ type: "ready" })));
    await page.goto("about:blank");
    await openSeat(page, players[starter]);
    const { seq } = ada.state;
    await tapTwice(button(page, "Ready for the next round"), button(page, "Take the discard"), 0.7);
    await reach(players, seq + 1);
    expect([ada.state.seq, ada.view.board.phase]).toEqual([seq + 1, "draw"]);
  });

  test("does not mark the next answer or start the rematch, and steps a replay", async () => {
    const pairs = Array.from({ length: 12 }, (_, n) => ({ name: `name ${n}`, meaning: `meaning ${n}` }));
    collect.nextDeal();
    const players = await tableOf(app.server, 3, pairs);
    const [master, bo, cy] = players;
    const tie = (view) =>
      (view.seat > 0 && view.board.scores[view.seat] === 0 && rightClaim(view, pairs)) ||
      matchMastery.fallback(view);
    await playUntil(players, () => master.view.board.quiz?.stage === "answering", tie);
    const page = await app.visit({ size: "phone" });
    await openSeat(page, master);
    await accepted(bo.play({ type: "answer", text: "one guess" }));
    await reach(players, await accepted(cy.play({ type: "answer", text: "two guess" })));
    const { seq } = master.state;
    const unread = master.view.secret.answer === "one guess" ? "two guess" : "one guess";

    await tapTwice(
      button(page, "Right"),
      button(page, "Right"),
      0.5,
      page.locator(".mm-given", { hasText: unread }),
    );
    await reach(players, seq + 1);
    expect(master.view.secret.answer).toBe(unread);

    await accepted(master.send({ type: "endMatch" }));
    await onScreen(page, "result");
    await page.getByRole("link", { name: "Watch the replay" }).tap();
    await button(page, "Next move").waitFor();
    await page.waitForTimeout(PAUSE_MS);
    const [next, tap] = [await pointIn(button(page, "Next move")), await finger(page, 180)];
    for (let step = 0; step < 4; step++) await tap(next);
    expect(await page.getByRole("slider").inputValue()).toBe("4");
    await page.goBack();

    await tapTwice(button(page, "Rematch"), button(page, "Start the match"));
    await master.until(() => master.state.status !== "finished");
    expect(master.state.status).toBe("lobby");
    await button(page, "Start the match").tap();
    await onScreen(page, "match");
  });

  test("on Memory's No thanks leaves the mode alone, and two quick flips both count", async () => {
    const [me] = await startedTable(app.server, 1, { game: "memory", options: { size: 64 } });
    await reach([me], await accepted(me.play({ type: "ready" })));
    const faces = [...visibleFaces(me.view.board, me.view.secret)];
    const page = await app.visit({ size: "phone" });
    await openSeat(page, me);
    await me.until(() => me.view.board.phase === "flip");
    const [first, second] = faces.toSorted(([, a], [, b]) => a.localeCompare(b)).map(([slot]) => slot);
    for (const move of [
      { type: "mode", mode: "location" },
      { type: "flip", slot: first },
      { type: "flip", slot: second },
    ])
      await reach([me], await accepted(me.play(move)));

    await tapTwice(button(page, /^No thanks/), page.getByRole("radio", { name: /^Colour/ }), 0.2);
    expect(await page.getByRole("radio", { name: /^Location/ }).isChecked()).toBe(true);

    await page.waitForTimeout(PAUSE_MS);
    const slot = [0, 2, 4].find((left) => ![first, second].some((gone) => [left, left + 1].includes(gone)));
    const card = (number) => page.locator(`[data-slot="${number}"]`);
    const spots = [await pointIn(card(slot), 0.8), await pointIn(card(slot + 1), 0.2)];
    const [{ seq }, tap] = [me.state, await finger(page, 180)];
    for (const spot of spots) await tap(spot);
    await reach([me], seq + 2);
    expect(me.history.filter(({ type }) => ["matched", "missed"].includes(type))).toHaveLength(2);
  });
});
