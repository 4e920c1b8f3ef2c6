import { matchCollectStrategy } from "@matchtable/bots/match-collect";
import { matchKey, seatView, seededRandom, startMatch } from "@matchtable/rules";
import { parseCard } from "@matchtable/rules/deck";
import { askablePlaces, matchCollect } from "@matchtable/rules/match-collect";
import { accepted } from "@matchtable/testing/test-server";
import type { Locator, Page } from "playwright-core";
import { type App, SIZES, type Visitor } from "./app.ts";
import { button, openSeat } from "./steps.ts";

export const BITS = "ab".repeat(32);
const NAMES = ["Ada", "Bo", "Cleo", "Dev"];
const MOST_TABS = 120;

let seed = "";
export const serverOptions = { pace: 0, seed: () => seed };

/** Makes the next table's deal the first one that passes `wanted`, with Ada to play. */
export function nextDeal(wanted = (_state) => true, { seats = 2, options = {} } = {}) {
  const terms = { options: matchCollect.options.parse({ youngest: 0, ...options }), seats, people: [] };
  for (let attempt = 1; attempt < 50_000; attempt++) {
    seed = attempt.toString(16).padStart(64, "0");
    if (wanted(startMatch(matchCollect, terms, matchKey(seed, Array(seats).fill(BITS)), 0).state)) return;
  }
  throw new Error("No deal fits.");
}

/** Ada's hand once she has drawn from the deck. */
export function drawnHand(state) {
  return [...state.secrets[0].hand, state.deck[0]];
}

export function wonderIn(hand, wonder) {
  return hand.find((id) => parseCard(id).wonder === wonder);
}

/** A started match with Ada's seat open in a page. Every seat also has a headless client, to act and to check by. */
export async function sitDown(app: App, visitor: Visitor, wanted?, { seats = 2, options = {} } = {}) {
  nextDeal(wanted, { seats, options });
  const bits = { bitsFor: () => BITS };
  const ada = await app.server.create({ name: "Ada", options: { youngest: 0, ...options } }, bits);
  const others = [];
  for (const name of NAMES.slice(1, seats)) others.push(await app.server.join(ada.code, { name }, bits));
  await ada.until(() => ada.state.seats.filter((seat) => seat.contributed).length === seats);
  await accepted(ada.send({ type: "start" }));
  const page = await app.visit(visitor);
  await openSeat(page, ada);
  await held(page).first().waitFor();
  for (const other of others) await other.until(() => other.view !== undefined);
  return { page, ada, others };
}

const bot = matchCollectStrategy.create({ level: "normal", seat: 0, random: seededRandom("table") });

export function sensibleMove(view) {
  return bot.choose(view);
}

/** The moves that `choose` makes from a position until `done`, or undefined if it takes more than `most`. */
export function rehearse(dealt, choose, done, most) {
  const moves = [];
  for (let state = dealt; !done(state); ) {
    if (moves.length === most || state.board.summary) return undefined;
    const seat = state.board.active;
    const move = choose(seatView(matchCollect, state, seat), state);
    moves.push({ seat, move });
    // No round this short reshuffles, so none draws on chance.
    state = matchCollect.play(state, seat, move, { now: 0 }).state;
  }
  return moves;
}

export function held(page: Page, card?: string) {
  return page.locator(card ? `button.mc-held:has([data-card="${card}"])` : "button.mc-held");
}

export function cardsIn(scope: Locator): Promise<string[]> {
  return scope.locator("[data-card]").evaluateAll((cards) => cards.map((card) => card.dataset.card));
}

export function picker(page: Page, label: RegExp, card: string) {
  const cards = page.getByRole("dialog").getByRole("group", { name: label }).getByRole("button");
  return cards.filter({ has: page.locator(`[data-card="${card}"]`) });
}

/** Taps or clicks near the left edge, which is all that shows of an overlapped card. */
export function point(target: Locator) {
  const onPhone = target.page().viewportSize().width === SIZES.phone.viewport.width;
  return target[onPhone ? "tap" : "click"]({ position: { x: 14, y: 22 } });
}

/** Reaches a control with Tab and the arrow keys alone, and presses Space. */
export async function type(target: Locator) {
  const element = await target.elementHandle();
  const { keyboard } = target.page();
  for (let presses = 0; presses < MOST_TABS; presses++) {
    const key = await element.evaluate((wanted) => {
      const focused = document.activeElement;
      if (focused === wanted) return "Space";
      const ahead = focused.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING;
      const group = wanted.matches("[type=radio]")
        ? wanted.closest("fieldset")
        : wanted.closest("[role=toolbar]");
      if (group?.contains(focused)) return ahead ? "ArrowRight" : "ArrowLeft";
      return ahead ? "Tab" : "Shift+Tab";
    });
    await keyboard.press(key);
    if (key === "Space") return;
  }
  throw new Error(`The keyboard cannot reach ${target}.`);
}

/** Makes a move through the page's own controls, and waits until the page has its answer. */
export async function perform(page: Page, view, move, press = point) {
  const confirm = () => press(page.getByRole("dialog").getByRole("button").last());
  const choose = (name) => press(page.getByRole("radio", { name: new RegExp(`^${name}`) }));
  const pick = async (label, cards) => {
    for (const card of cards) await press(picker(page, label, card));
  };
  if (move.type === "meld") for (const card of move.cards) await press(held(page, card));
  if (move.card) await press(held(page, move.card));
  if (move.card && move.type !== "discard") await press(button(page, /^Play [A-Z]/));

  switch (move.type) {
    case "draw":
      await press(button(page, move.from === "deck" ? "Draw from deck" : "Take the discard"));
      break;
    case "meld": {
      const growing = page.locator(".mc-own .mc-meld").nth(move.onto ?? 0);
      await press(move.onto === undefined ? button(page, /^Meld \+/) : growing.getByRole("button"));
      if (askablePlaces(view).length > 0) await press(button(page, "Meld anyway"));
      break;
    }
    case "discard":
      await press(button(page, /^(Discard|Go out)$/));
      if (await button(page, "Discard anyway").isVisible()) await press(button(page, "Discard anyway"));
      break;
    case "ready":
      await press(button(page, "Ready for the next round"));
      break;
    default:
      if (move.type === "ask") await press(button(page, "Ask for a place"));
      if (move.place) await choose(move.place);
      if (move.type === "keep") await pick(/top of the deck/, view.secret.shown.length > 2 ? move.cards : []);
      if (move.type === "shelter") await choose(move.take ? "Take a card" : "Protect my hand");
      if (move.type === "trade") await choose("Trade for fresh");
      await pick(/^Take/, [move.take ?? []].flat());
      await pick(/^(Give|Choose)/, move.give ?? []);
      await (move.give?.length === 0 ? press(button(page, "Play it for no cards")) : confirm());
  }
}

/** Waits until the page shows the hand that the server holds, and has no move on its way. */
export async function showing(page: Page, { board, seat, secret }) {
  const wanted = { size: board.players[seat].handSize, hand: secret?.hand, pile: board.pile.at(-1) };
  await page.waitForFunction(({ size, hand, pile }) => {
    const cards = [...document.querySelectorAll(".mc-held > .card")].map((card) => card.dataset.card);
    const top = document.querySelector(".mc-pile > :last-child")?.dataset.card;
    const same = cards.length === size && (hand ?? []).every((id) => cards.includes(id));
    return same && top === pile && document.querySelector(".mc-play[aria-busy=false]");
  }, wanted);
}

/** Plays a move of the client's seat through the page, and gives the events that it caused. */
export async function playThrough(page: Page, client, move, press = point) {
  const { seq } = client.state;
  const known = client.history.length;
  await showing(page, client.view);
  await perform(page, client.view, move, press);
  await client.until(() => client.state.seq > seq);
  await showing(page, client.view);
  return client.history.slice(known);
}

export function drawThrough(page: Page, client) {
  return playThrough(page, client, { type: "draw", from: "deck" });
}
