import { COLOURS, PLACES, parseCard, SYMBOLS, WONDERS } from "@matchtable/rules/deck";
import { cardsFrom, check, laysIn, placesHeld } from "@matchtable/rules/match-collect";
import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import { browserSuite, button, checkScreen } from "./harness.ts";
import {
  cardsIn,
  drawnHand,
  drawThrough,
  held,
  point,
  rehearse,
  serverOptions,
  showing,
  sitDown,
  wonderIn,
} from "./match-collect-steps.ts";

const phone = { size: "phone" };

function rainbowIn(hand) {
  return laysIn(hand, []).find(
    ({ kind, points, cards }) => kind === "rainbow-set" && points === 80 && cards.length === 4,
  );
}

function boxes(cards) {
  return cards.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
}

/** Plays to swell Ada's hand: she calls the fullest places, and nobody melds. */
function feedAda(view, { secrets }) {
  const { hand } = view.secret;
  const theirs = secrets.slice(1).flatMap((secret) => secret.hand);
  const fullest = (places) =>
    places.toSorted((a, b) => cardsFrom(b, theirs).length - cardsFrom(a, theirs).length)[0];
  const calls = [
    { type: "ask", place: fullest(placesHeld(hand)) },
    { type: "messenger", card: wonderIn(hand, "messenger"), place: fullest(PLACES) },
  ];
  return [
    { type: "draw", from: "deck" },
    ...(view.seat === 0 ? calls : []),
    { type: "discard", card: hand.find((id) => !parseCard(id).wonder) ?? hand[0] },
  ].find((move) => !check(view, move));
}

browserSuite("A hand of Match & Collect", serverOptions, (app) => {
  test("a drawn card is marked, and no other card moves", async () => {
    const { page, ada } = await sitDown(app, phone);
    const [order, places] = [await cardsIn(held(page)), await boxes(held(page))];
    const [{ card }] = await drawThrough(page, ada);
    expect(await cardsIn(held(page))).toEqual([...order, card]);
    expect((await boxes(held(page))).slice(0, -1)).toEqual(places);
    expect(await cardsIn(button(page, /, new$/))).toEqual([card]);
  });

  test("it sorts four ways, and keeps an order made by dragging and by keys", async () => {
    const { page } = await sitDown(app, phone, (state) => wonderIn(state.secrets[0].hand, "gate"));
    for (const [name, trait, order] of [
      ["Place", "place", PLACES],
      ["Colour", "colour", COLOURS],
      ["Wonder", "wonder", WONDERS],
      ["Symbol", "symbol", SYMBOLS],
    ]) {
      await button(page, "Sort").click();
      await button(page, name).click();
      const ranks = (await cardsIn(held(page))).map((id) =>
        [...order, undefined].indexOf(parseCard(id)[trait]),
      );
      expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
    }
    const [a, b, c, d, ...rest] = await cardsIn(held(page));
    const grip = { x: 14, y: 22 };
    await held(page, a).dragTo(held(page, d), { sourcePosition: grip, targetPosition: grip });
    expect(await cardsIn(held(page))).toEqual([b, c, d, a, ...rest]);
    expect(await page.locator(".mc-held[aria-pressed=true]").count()).toBe(0);
    await held(page, b).focus();
    await page.keyboard.press("Shift+ArrowRight");
    await page.keyboard.press("Shift+ArrowRight");
    expect(await cardsIn(held(page))).toEqual([c, d, b, a, ...rest]);
    await page.reload();
    await held(page).first().waitFor();
    expect(await cardsIn(held(page))).toEqual([c, d, b, a, ...rest]);
  });

  test("a selection is previewed, laid, grown and taken back", async () => {
    const wanted = (state) => rainbowIn(drawnHand(state)) && placesHeld(drawnHand(state)).length === 0;
    const { page, ada } = await sitDown(app, phone, wanted);
    await drawThrough(page, ada);
    const order = await cardsIn(held(page));
    const [last, ...three] = rainbowIn(ada.view.secret.hand).cards;
    const { colour, symbol } = parseCard(last);
    for (const card of [last, ...three]) await point(held(page, card));
    await page.getByText("Rainbow Set, 80", { exact: true }).waitFor();
    await point(held(page, last));
    await page.getByText(`Symbol Set, 30 one more ${colour} ${symbol} → Rainbow Set, 80`).waitFor();
    await button(page, "Meld +30").click();

    await button(page, /^Add for \+50 to Symbol Set/).click();
    await button(page, "Add +50").click();
    await page.getByRole("img", { name: /^Rainbow Set, 80/ }).waitFor();
    for (const size of [order.length - 3, order.length]) {
      await button(page, "Take back").click();
      await ada.until(() => ada.view.secret.hand.length === size);
      await showing(page, ada.view);
    }
    expect(await cardsIn(held(page))).toEqual(order);

    await button(page, "Suggest melds").click();
    await button(page, /^Rainbow Set, 80/).click();
    await button(page, "Meld +80").waitFor();
  });

  test("the player is told before losing the ask, or playing a Wonder over a meld", async () => {
    const wanted = (state) => {
      const hand = drawnHand(state);
      return rainbowIn(hand) && wonderIn(hand, "guide") && placesHeld(hand).length === 1;
    };
    const { page, ada } = await sitDown(app, phone, wanted);
    await drawThrough(page, ada);
    const { hand } = ada.view.secret;
    const { seq } = ada.state;
    const [place] = placesHeld(hand);
    const warning = page.getByRole("dialog", { name: "Use your free ask first?" });
    await point(held(page, cardsFrom(place, hand)[0]));
    await button(page, "Discard").click();
    await warning.getByText(place).waitFor();
    await page.keyboard.press("Escape");
    await point(held(page, cardsFrom(place, hand)[0]));

    await point(held(page, wonderIn(hand, "guide")));
    const [[play], [discard]] = [
      await boxes(button(page, "Play Guide")),
      await boxes(button(page, "Discard")),
    ];
    expect(discard.left - play.right).toBeGreaterThan(88);
    await button(page, "Play Guide").click();
    await page.getByRole("alert").getByText("You cannot meld after a Wonder").waitFor();
    await button(page, "Meld first").click();
    await button(page, /^Meld \+/).click();
    await warning.getByRole("button", { name: "Ask first" }).click();
    expect(ada.state.seq).toBe(seq);
    await button(page, `Ask for ${place}`).click();
    await ada.until(() => ada.view.board.players[0].asked === place);
    await page.getByRole("img", { name: `Free ask used on ${place}` }).waitFor();
  });

  test("the player sees who took which cards, and the cards travel", async () => {
    const robbed = (state) =>
      placesHeld(state.secrets[1].hand).find((place) => cardsFrom(place, state.secrets[0].hand).length > 0);
    const { page, ada, others } = await sitDown(app, { ...phone, motion: true }, robbed, {
      options: { youngest: 1 },
    });
    const place = robbed({ secrets: [ada.view.secret, others[0].view.secret] });
    const lost = cardsFrom(place, ada.view.secret.hand);
    await page.evaluate(() => {
      window.flown = [];
      const note = ({ addedNodes }) =>
        window.flown.push(...[...addedNodes].map((copy) => copy.firstChild?.dataset.card ?? "back"));
      new MutationObserver((changes) => changes.forEach(note)).observe(
        document.querySelector(".mc-overlay"),
        {
          childList: true,
        },
      );
    });
    await accepted(others[0].play({ type: "draw", from: "deck" }));
    await page.getByText("Bo drew a card from the deck.").first().waitFor({ state: "attached" });
    await accepted(others[0].play({ type: "ask", place }));
    await page.getByText(`Bo asked for ${place}, so you had to give:`).waitFor();
    expect(await cardsIn(page.locator(".mc-losses"))).toEqual(lost);
    expect(await page.evaluate(() => window.flown)).toEqual(["back", ...lost]);
    await page.locator(".mc-overlay:empty").waitFor({ state: "attached" });
  });

  test("twenty cards, the piles, three opponents and the next action fit a phone", async () => {
    let moves = [];
    const wanted = (state) => {
      if (drawnHand(state).filter((id) => id.startsWith("messenger")).length < 3) return false;
      moves = rehearse(state, feedAda, ({ secrets }) => secrets[0].hand.length >= 20, 36);
      return moves !== undefined;
    };
    const { page, ada, others } = await sitDown(app, { ...phone, tips: true }, wanted, { seats: 4 });
    await page.getByRole("note").getByText("Every turn starts with one card").waitFor();
    for (const { seat, move } of moves) await accepted([ada, ...others][seat].send(move));
    await showing(page, ada.view);
    const parts = await boxes(page.locator(".mc-held, .mc-stack, .mc-seat, .mc-actions"));
    expect(parts.length).toBeGreaterThanOrEqual(27);
    for (const { left, right, top, bottom } of parts)
      expect([left >= 0, right <= 360, top >= 0, bottom <= 640]).toEqual([true, true, true, true]);
    const cards = await cardsIn(held(page));
    for (const card of cards) await point(held(page, card));
    expect(await cardsIn(page.locator(".mc-held[aria-pressed=true]"))).toEqual(cards);
    await checkScreen(page);
  });

  test("a hint gives its reason and can be followed, but only where the host allows", async () => {
    const { page, ada } = await sitDown(app, phone, undefined, { options: { hints: true } });
    await button(page, "Hint").click();
    await page
      .locator(".mc-hint")
      .getByText(/^(Draw from the deck|Take the discard)\. \w+/)
      .waitFor();
    await checkScreen(page);
    await button(page, "Do it").click();
    await ada.until(() => ada.view.board.phase !== "draw");
    await page.locator(".mc-hint").waitFor({ state: "detached" });

    const strict = await sitDown(app, phone);
    expect(await button(strict.page, "Hint").count()).toBe(0);
  });

  test("letter keys play a turn, and in quick rounds a useless discard says why it stays", async () => {
    const wanted = ({ secrets, board, deck }) =>
      laysIn([...secrets[0].hand, board.pile[0]], [], board.pile[0]).length === 0 &&
      rainbowIn([...secrets[0].hand, deck[0]]) &&
      placesHeld([...secrets[0].hand, deck[0]]).length === 0;
    const { page, ada } = await sitDown(app, {}, wanted, { options: { quickRounds: true } });
    await page.keyboard.press("t");
    await page.getByText("you may take the discard only to meld it at once").first().waitFor();
    for (const keys of [["d"], ["m", "m"], ["u"], ["Space", "x"]]) {
      const { seq } = ada.state;
      for (const key of keys) await page.keyboard.press(key);
      await ada.until(() => ada.state.seq > seq);
      await showing(page, ada.view);
    }
    expect(ada.history.map(({ type }) => type)).toEqual(["dealt", "drew", "melded", "tookBack", "discarded"]);
  });
});
