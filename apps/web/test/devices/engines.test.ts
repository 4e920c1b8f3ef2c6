import { setTimeout } from "node:timers/promises";
import { matchCollect } from "@matchtable/rules/match-collect";
import { matchMastery } from "@matchtable/rules/match-mastery";
import { FACE_DOWN, memory } from "@matchtable/rules/memory";
import { lacks } from "@matchtable/testing/daemons";
import { reach } from "@matchtable/testing/play";
import { accepted, startTestServer, type TestServer } from "@matchtable/testing/test-server";
import { afterAll, beforeAll, describe, expect, inject, test, vi } from "vitest";
import { type Engine, openFirefox, openWebKit } from "./engines.ts";
import { PAUSE_MS } from "./finger.ts";

const ENGINES = [
  { name: "Firefox", open: openFirefox, needs: ["firefox-esr"] },
  { name: "WebKit", open: openWebKit, needs: ["WebKitWebDriver", "xvfb-run"] },
];
const PATIENTLY = { timeout: 30_000, interval: 50 };

/** In the page: a point at which a control is at rest and can be pressed, once it has been scrolled into view. */
function pointOf([selector, text]) {
  const control = [...document.querySelectorAll(selector)].find(
    (one) => one.textContent.startsWith(text) && !one.matches(":disabled, [aria-disabled=true]"),
  );
  if (!control || document.querySelector("header[data-pending=true]")) return null;
  const ends = (motion) =>
    motion.playState === "running" && motion.effect.getComputedTiming().endTime < 2_000;
  if (document.getAnimations().some(ends)) return null;
  control.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const point = { x: left + Math.min(14, width / 2), y: top + Math.min(22, height / 2) };
  return control.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
}

function handOn(engine: Engine) {
  let last = { x: -100, y: -100 };
  const shows = (selector) => engine.run((wanted) => document.querySelector(wanted) !== null, selector);
  return {
    shows,
    see: (selector) => vi.waitFor(async () => expect(await shows(selector), selector).toBe(true), PATIENTLY),
    async press(text: string, selector = "button") {
      const point = await vi.waitFor(async () => {
        const found = await engine.run(pointOf, [selector, text]);
        expect(found, `${selector} ${text}`).not.toBeNull();
        return found;
      }, PATIENTLY);
      if (Math.hypot(point.x - last.x, point.y - last.y) < 44) await setTimeout(PAUSE_MS);
      last = point;
      await engine.click(point);
    },
  };
}

/** For each game: how many moves the page makes, and how it makes one. */
const GAMES = [
  {
    game: matchCollect,
    moves: 4,
    async move({ press, see, shows }, { phase }) {
      if (phase === "draw") return press("Draw from deck");
      await see("[aria-keyshortcuts=X]");
      await press("", "button.mc-held");
      await press("Discard");
      await see(".mc-waiting, dialog[open]");
      if (await shows("dialog[open]")) await press("Discard anyway");
    },
  },
  {
    game: memory,
    options: { size: 16 },
    moves: 5,
    async move({ press }, { phase, slots, flipped, players }) {
      if (!players[1].ready) return press("I’m ready");
      if (phase === "offer") return press("No thanks");
      const slot = slots.findIndex((state, index) => state === FACE_DOWN && !flipped.includes(index));
      await press("", `[data-slot="${slot}"][data-state=down]`);
    },
  },
  {
    game: matchMastery,
    moves: 3,
    async move({ press, see }) {
      await see(".mm-prompt-mine");
      await press("", "[aria-label$='in your hand'] button");
      await press("Lay card");
    },
  },
];

const webDir = inject("webDir");

for (const { name, open, needs } of ENGINES)
  describe.skipIf(lacks(...needs) || !webDir)(name, () => {
    let server: TestServer;
    let engine: Engine;
    beforeAll(async () => {
      server = await startTestServer({ webDir });
      engine = await open();
      await engine.goto(server.url);
      await engine.run(() => {
        window.faults = [];
        for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
          addEventListener(type, (event) =>
            window.faults.push(`${type}: ${event.message ?? event.reason ?? event.blockedURI}`),
          );
      });
    });
    afterAll(async () => {
      await engine?.close();
      await server?.close();
    });

    test.for(GAMES)("joins a table and plays $game.id", async ({ game, options, moves, move }) => {
      const hand = handOn(engine);
      const host = await server.create({ game: game.id, options });
      await engine.run((code) => location.assign(`#/t/${code}`), host.code);
      await hand.press("", "input[name=name]");
      await engine.run(() => document.activeElement.select());
      await engine.type("Bo");
      await hand.press("Take a seat");
      await host.until(() => host.state.seats[1]?.contributed);
      expect(host.state.seats[1].name).toBe("Bo");
      await reach([host], await accepted(host.send({ type: "start" })));
      await hand.see("main[data-screen=match]");

      for (let made = 0; made < moves; ) {
        await host.until(() => host.state.awaiting.length > 0);
        const { seq, awaiting } = host.state;
        if (awaiting.includes(0)) await accepted(host.play(game.fallback(host.view)));
        else await move(hand, host.view.board).then(() => made++);
        await reach([host], seq + 1);
      }

      // A sheet opens over the table, and Back closes it.
      await hand.press("", "button[aria-label=Rules]");
      await hand.see("dialog[open] .prose h3, dialog[open] .prose li");
      await engine.run(() => history.back());
      await hand.see("body:not(:has(dialog)) main[data-screen=match]");
      expect(await engine.run(() => window.faults.splice(0))).toEqual([]);
      expect(await engine.run(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(
        0,
      );
    });
  });
