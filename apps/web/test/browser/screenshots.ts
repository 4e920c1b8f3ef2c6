/** `npm run screenshots` remakes the README's pictures from real tables with fixed deals. It needs Chromium, and Arabic and Japanese fonts. */
import { join } from "node:path";
import { strategies } from "@matchtable/bots";
import { defaultPack } from "@matchtable/packs/built-in";
import { seededRandom } from "@matchtable/rules";
import { awaitedPlayer, playOn, reach } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import { openApp } from "./app.ts";
import { held, point } from "./match-collect-steps.ts";
import { openSeat } from "./steps.ts";

const ROOT = join(import.meta.dirname, "../../../..");
const NAMES = ["North", "East", "South"];
const BITS = { bitsFor: () => "ab".repeat(32) };

const app = await openApp({
  webDir: join(ROOT, "dist/web"),
  seed: () => "07".repeat(32),
  env: { PUBLIC_URL: "https://cards.example.org/" },
});

async function lobbyOf(game, people, options = {}) {
  const host = await app.server.create({ game, name: NAMES[0], options }, BITS);
  const players = [host];
  for (const name of NAMES.slice(1, people)) players.push(await app.server.join(host.code, { name }, BITS));
  await host.until(() => host.state.seats.filter((seat) => seat.contributed).length === people);
  return players;
}

async function matchOf(game, people, options?) {
  const players = await lobbyOf(game, people, options);
  await reach(players, await accepted(players[0].send({ type: "start" })));
  return players;
}

async function shoot(player, size, prepare = async (_page) => {}, locale = "en") {
  const page = await app.visit({ size, scale: 1.5, dark: false, locale });
  if (player) await openSeat(page, player);
  await prepare(page);
  await page.evaluate(() => document.fonts.ready);
  const picture = await page.screenshot();
  await app.clear();
  return `<img src="data:image/png;base64,${picture.toString("base64")}">`;
}

async function save(name, pictures) {
  const page = await (await app.visit({ size: "television" })).context().newPage();
  await page.setViewportSize({ width: 2000, height: 800 });
  await page.setContent(`<style>
    div { display: inline-flex; gap: 24px; padding: 24px; background: #f5eddc }
    img { height: 640px; border-radius: 14px }</style><div>${pictures.join("")}</div>`);
  await page.locator("div").screenshot({ path: join(ROOT, `docs/images/${name}.jpg`), quality: 90 });
}

try {
  const collectors = await matchOf("match-collect", 3, { hints: true });
  const board = () => collectors[0].view.board;
  const ripe = () => board().players.every(({ melds }) => melds.length > 0) && board().phase !== "draw";
  const mover = () => collectors[board().active];
  const nextMove = () => {
    const random = seededRandom("pictures");
    return strategies["match-collect"]
      .create({ level: "normal", seat: mover().seat, random })
      .choose(mover().view);
  };
  await playOn(
    collectors,
    () => ripe() && nextMove().cards?.length > 2 && mover().view.secret.hand.length > 7,
  );
  const selectMeld = async (page) => {
    for (const card of nextMove().cards) await point(held(page, card));
  };
  const other = collectors.find((player) => player !== mover());
  const table = await shoot(mover(), "desktop", selectMeld);
  await save("table", [table, await shoot(other, "phone", (page) => held(page).first().waitFor(), "es")]);

  const [host] = await lobbyOf("match-collect", 3);
  const [solo] = await matchOf("memory", 1, { size: 32 });
  const scholars = await matchOf("match-mastery", 3);
  for (let moves = 0; moves < 14; moves++) {
    const { seat, view } = await awaitedPlayer(scholars);
    const bot = strategies["match-mastery"].create({
      level: "easy",
      seat,
      random: seededRandom(`${moves}`),
      pack: defaultPack,
    });
    await reach(scholars, await accepted(scholars[seat].play(bot.choose(view))));
  }
  const racers = await lobbyOf("match-race", 3);
  await accepted(racers[0].send({ type: "setPack", pack: "capitals" }));
  await reach(racers, await accepted(racers[0].send({ type: "start" })));
  await save("phones", [
    await shoot(undefined, "phone", (page) => page.locator(".home-games").waitFor()),
    await shoot(host, "phone", (page) => page.locator("[data-shuffled=true]").waitFor(), "ar"),
    await shoot(
      solo,
      "phone",
      async (page) => {
        await solo.play({ type: "ready" });
        await page.locator("[data-phase=preview]").waitFor();
      },
      "ja",
    ),
    await shoot(await awaitedPlayer(scholars), "phone", (page) =>
      page.getByRole("toolbar").first().waitFor(),
    ),
    await shoot(racers[0], "phone", async (page) => {
      for (const racer of racers) await racer.play({ type: "ready" });
      await page.locator(".race-side button[aria-disabled=false]").first().waitFor();
    }),
  ]);
} finally {
  await app.close();
}
