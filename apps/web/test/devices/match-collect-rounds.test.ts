import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import {
  browserSuite,
  button,
  checkScreen,
  createTable,
  joinTable,
  onScreen,
  startMatch,
  watchTable,
} from "../browser/harness.ts";
import {
  BITS,
  cardsIn,
  drawThrough,
  held,
  nextDeal,
  perform,
  playThrough,
  rehearse,
  sensibleMove,
  serverOptions,
  showing,
  sitDown,
  type,
} from "../browser/match-collect-steps.ts";

function summary(page, round = 1) {
  return page.getByRole("region", { name: `Round ${round} scores` });
}

/** A deal that sensible play finishes quickly, with Ada asking, melding and playing a Wonder on the way. */
function briskRound(state) {
  const moves = rehearse(
    state,
    sensibleMove,
    ({ board }) => board.summary && board.players[1].melds.length > 0,
    26,
  );
  const hers = moves?.flatMap(({ seat, move }) => (seat === 0 ? move.type : [])) ?? [];
  return ["ask", "meld", "guide", "discard"].every((type) => hers.includes(type));
}

/** Plays every seat without a page until `done`. */
async function playOn(clients, done) {
  const [first] = clients;
  while (!done()) {
    const client = clients[first.state.awaiting[0]];
    await client.until(() => client.state.seq === first.state.seq);
    const seq = await accepted(client.play(sensibleMove(client.view)));
    await first.until(() => first.state.seq >= seq);
  }
}

browserSuite("Match & Collect, round by round", serverOptions, (app) => {
  test("a phone and a desktop play a round while a television watches", async () => {
    nextDeal(briskRound, { options: { youngest: 1 } });
    const pages = [
      await app.visit({ size: "phone", bits: BITS }),
      await app.visit({ bits: BITS, dark: true }),
    ];
    const television = await app.visit({ size: "television" });
    const code = await createTable(pages[0], { name: "Ada" });
    await joinTable(pages[1], code, "Bo");
    await pages[0].getByLabel("Who is youngest").selectOption({ label: "Bo" });
    await watchTable(television, code);
    const witness = await app.server.join(code, { spectate: true });
    await witness.until(() => JSON.parse(witness.state.options).youngest === 1);
    await startMatch(pages[0]);
    await witness.until(() => witness.view !== undefined);
    expect(witness.view.board.starter).toBe(1);

    let checked = false;
    while (!witness.view.board.summary) {
      const { board } = witness.view;
      const { seq } = witness.state;
      const [seat, page] = [board.active, pages[board.active]];
      await showing(page, { board, seat });
      if (!checked && board.players.every(({ melds }) => melds.length > 0) && board.phase === "draw") {
        for (const each of [...pages, television]) await checkScreen(each);
        const melded = board.players.flatMap(({ melds, wonders }) => [
          ...melds.flatMap(({ cards }) => cards),
          ...wonders,
        ]);
        await television
          .locator(".mc-seats [data-card]")
          .nth(melded.length - 1)
          .waitFor();
        expect(await cardsIn(television.locator(".mc-seats"))).toEqual(melded);
        checked = true;
      }
      const secret = {
        hand: await cardsIn(held(page)),
        shown: await cardsIn(page.locator(".mc-keep .mc-picker")),
      };
      await perform(page, { board, seat, secret }, sensibleMove({ board, seat, secret }));
      await witness.until(() => witness.state.seq > seq);
    }
    expect(checked).toBe(true);

    const scores = witness.view.board.summary.tallies.map(({ score }) => String(score).replace("-", "−"));
    for (const page of [...pages, television]) {
      await summary(page).waitFor();
      expect(await summary(page).locator("tfoot td").allTextContents()).toEqual(scores);
    }
    for (const page of pages) await checkScreen(page);

    await button(pages[0], "Ready for the next round").click();
    await summary(television).getByText("Waiting for Bo", { exact: true }).waitFor();
    await button(pages[1], "Ready for the next round").click();
    for (const page of [...pages, television]) await page.getByText("Round 2 · first to 800").waitFor();
    expect(await held(pages[0]).count()).toBe(12);
  });

  test.each(["phone", "desktop"])("a round is played by keyboard alone on a %s", async (size) => {
    const { page, ada, others } = await sitDown(app, { size }, briskRound);
    const made = new Set();
    for (;;) {
      await playOn([ada, ...others], () => ada.state.awaiting.includes(0));
      if (ada.view.board.summary) break;
      const move = sensibleMove(ada.view);
      made.add(move.type);
      await playThrough(page, ada, move, type);
      if (!ada.view.board.summary)
        expect(await page.evaluate(() => document.activeElement.closest(".mc") !== null)).toBe(true);
    }
    expect([...made]).toEqual(expect.arrayContaining(["draw", "ask", "meld", "keep", "discard"]));
    await summary(page).locator("h2:focus").waitFor();
    await playThrough(page, ada, { type: "ready" }, type);
    await accepted(others[0].play({ type: "ready" }));
    await page.locator(".mc-held:focus").waitFor();
  });

  test.each(["phone", "desktop"])("a %s plays on after the server restarts under it", async (size) => {
    const { page, ada } = await sitDown(app, { size });
    await drawThrough(page, ada);
    const before = await cardsIn(held(page));
    await app.server.restart(() =>
      page
        .getByText(/Reconnecting/)
        .first()
        .waitFor(),
    );
    await page
      .getByText(/Reconnecting/)
      .first()
      .waitFor({ state: "hidden" });
    await ada.until(() => ada.link === "open");
    expect(await cardsIn(held(page))).toEqual(before);
    const card = before.at(-1);
    await playThrough(page, ada, { type: "discard", card });
    expect(ada.view.board.pile.at(-1)).toBe(card);
  });

  test("the result shows the chart, and links a costly moment into the replay", async () => {
    const { page, ada, others } = await sitDown(app, { size: "phone" }, undefined, {
      options: { length: "shorter" },
    });
    // Ada spends the first round throwing away whatever she draws.
    for (;;) {
      await playOn([ada, ...others], () => ada.state.awaiting.includes(0));
      const { board, secret } = ada.view;
      if (board.summary) break;
      await accepted(
        ada.play(
          board.phase === "draw"
            ? { type: "draw", from: "deck" }
            : { type: "discard", card: secret.hand.at(-1) },
        ),
      );
    }
    await playOn([ada, ...others], () => ada.state.status === "finished");
    await onScreen(page, "result");
    const totals = ada.state.result.scores.map((score) => String(score).replace("-", "−"));
    await page
      .getByRole("img", {
        name: `Line chart of running totals, ending at Ada ${totals[0]} and Bo ${totals[1]}.`,
      })
      .waitFor();
    const moment = page
      .locator(".mc-moments > li")
      .filter({ hasText: /Round 1 · \d+ points/ })
      .first();
    await moment.waitFor();
    await checkScreen(page);
    await moment.getByRole("link", { name: "See it in the replay" }).click();
    await page.getByText("Round 1 · first to 600").waitFor();
  });
});
