import { parseCard } from "@matchtable/rules/deck";
import { cardsFrom, laysIn, meldMove } from "@matchtable/rules/match-collect";
import { accepted } from "@matchtable/testing/test-server";
import { describe, expect, test } from "vitest";
import { browserSuite, button, checkScreen } from "../browser/harness.ts";
import {
  cardsIn,
  drawnHand,
  drawThrough,
  held,
  picker,
  playThrough,
  point,
  serverOptions,
  showing,
  sitDown,
  wonderIn,
} from "../browser/match-collect-steps.ts";

function holding(...wonders) {
  return (state) => {
    const left = drawnHand(state).map((id) => parseCard(id).wonder);
    return wonders.every((wonder) => left.includes(wonder) && left.splice(left.indexOf(wonder), 1));
  };
}

function plainCards({ view }) {
  return view.secret.hand.filter((id) => !parseCard(id).wonder);
}

/** Ends Ada's turn, plays Bo's, and draws for her next. */
async function goRound(page, ada, bo) {
  const seq = await accepted(ada.play({ type: "discard", card: plainCards(ada)[0] }));
  await bo.until(() => bo.state.seq >= seq);
  await accepted(bo.play({ type: "draw", from: "deck" }));
  await accepted(bo.play({ type: "discard", card: bo.view.secret.hand[0] }));
  await ada.until(() => ada.view.board.active === 0);
  await drawThrough(page, ada);
}

/** Opens a Wonder's dialog to check it, and backs out. */
async function inspect(page, card) {
  await point(held(page, card));
  await button(page, /^Play [A-Z]/).click();
  await checkScreen(page);
  await button(page, "Cancel").click();
  await point(held(page, card));
}

browserSuite("Match & Collect's Wonders", serverOptions, (app) => {
  describe.each([{ size: "phone" }, { size: "desktop", dark: true }])("on a $size", (visitor) => {
    test("a Gate starts a fresh turn, and a Guide's choice survives a reload", async () => {
      const { page, ada } = await sitDown(app, visitor, holding("gate", "guide"));
      await drawThrough(page, ada);
      const [gate, guide] = ["gate", "guide"].map((wonder) => wonderIn(ada.view.secret.hand, wonder));
      await playThrough(page, ada, { type: "gate", card: gate });
      expect(ada.view.board).toMatchObject({ active: 0, phase: "draw", pile: { length: 1 } });

      await drawThrough(page, ada);
      await playThrough(page, ada, { type: "guide", card: guide });
      const { shown } = ada.view.secret;
      await page.reload();
      const dialog = page.getByRole("dialog", { name: "Guide: keep two" });
      await dialog.waitFor();
      await page.keyboard.press("Escape");
      expect(await cardsIn(dialog.locator(".mc-picker"))).toEqual(shown);
      for (const card of [shown[1], shown[3]]) await picker(page, /top of the deck/, card).click();
      await button(page, "Swap order").click();
      await checkScreen(page);
      await button(page, "Keep 2 cards").click();
      await ada.until(() => ada.view.board.phase === "discard");
      expect(ada.history.at(-1)).toMatchObject({ cards: [shown[1], shown[3]], back: [shown[2], shown[0]] });
      await showing(page, ada.view);
    });

    test("a Legendary completes a meld, and a Messenger fetches a place's cards", async () => {
      const wild = (hand) => laysIn(hand, []).find(({ cards }) => wonderIn(cards, "legendary"));
      const wanted = (state) => holding("messenger")(state) && wild(drawnHand(state));
      const { page, ada, others } = await sitDown(app, visitor, wanted);
      await drawThrough(page, ada);
      const lay = wild(ada.view.secret.hand);
      await playThrough(page, ada, meldMove(lay));
      expect(await cardsIn(page.locator(".mc-own"))).toEqual(lay.cards);

      const card = wonderIn(ada.view.secret.hand, "messenger");
      const { place } = parseCard(plainCards(others[0])[0]);
      const fetched = cardsFrom(place, others[0].view.secret.hand);
      await inspect(page, card);
      await playThrough(page, ada, { type: "messenger", card, place });
      expect((await cardsIn(held(page))).slice(-fetched.length)).toEqual(fetched);
    });

    test("one Shelter protects the hand, and another takes a buried card", async () => {
      const { page, ada, others } = await sitDown(app, visitor, holding("shelter", "shelter"));
      await drawThrough(page, ada);
      await playThrough(page, ada, { type: "shelter", card: wonderIn(ada.view.secret.hand, "shelter") });
      await page.getByRole("img", { name: /^Sheltered/ }).waitFor();
      await page.getByText("If the round ended now: +5").waitFor();

      await goRound(page, ada, others[0]);
      const [take] = ada.view.board.pile;
      const card = wonderIn(ada.view.secret.hand, "shelter");
      await inspect(page, card);
      await playThrough(page, ada, { type: "shelter", card, take });
      expect(await cardsIn(held(page))).toContain(take);
    });

    test("one Offering trades for fresh cards, and another swaps with the pile", async () => {
      const { page, ada, others } = await sitDown(app, visitor, holding("offering", "offering"));
      await drawThrough(page, ada);
      const offering = () => wonderIn(ada.view.secret.hand, "offering");
      const traded = plainCards(ada).slice(0, 3);
      expect(await playThrough(page, ada, { type: "trade", card: offering(), give: traded })).toMatchObject([
        { type: "played" },
        { type: "offered", cards: traded },
        { type: "traded", count: 3 },
      ]);

      await goRound(page, ada, others[0]);
      const [take, give] = [ada.view.board.pile.slice(0, 2), plainCards(ada).slice(0, 2)];
      await inspect(page, offering());
      expect(await playThrough(page, ada, { type: "offering", card: offering(), take, give })).toMatchObject([
        { type: "played" },
        { type: "retrieved", cards: take },
        { type: "offered", cards: give },
      ]);

      await button(page, /browse the discards/).click();
      expect(await cardsIn(page.getByRole("dialog"))).toEqual(ada.view.board.pile.toReversed());
    });
  });
});
