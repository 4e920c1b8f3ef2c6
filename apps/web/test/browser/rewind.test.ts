import { playOn, startedTable } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import { browserSuite, button, checkScreen, onScreen, watchTable } from "./harness.ts";
import { playUntil, tableOf } from "./match-mastery-steps.ts";
import { atMove, cardsIn, slider, verdict } from "./replay-steps.ts";

const pairs = Array.from({ length: 10 }, (_, n) => ({ name: `name ${n}`, meaning: `meaning ${n}` }));

function seatZeroKnows({ board: { quiz }, seat }) {
  if (quiz.stage !== "answering") return { type: "ready" };
  const right = quiz.name.replace("name", "meaning");
  return { type: "answer", text: quiz.choices.find((choice) => (choice === right) === (seat === 0)) };
}

browserSuite("a spectator's rewind", { seed: () => "5e".repeat(32) }, (app) => {
  test("opens finished rounds, holds still while play goes on, and is not offered in Memory", async () => {
    const players = await startedTable(app.server);
    const [host] = players;
    const dealt = players.flatMap(({ view }) => view.secret.hand).sort();
    await playOn(players, () => host.view.board.round === 2 && host.view.board.phase === "ask");
    const page = await app.visit({ size: "phone" });
    await watchTable(page, host.code);

    await button(page, "Step back").tap();
    await page.locator(".rewound .mc-standing").getByText("Round 2").waitFor();
    expect(await cardsIn(page, ".mc-hand")).toEqual([]);
    await page.getByRole("combobox", { name: "Round" }).selectOption("Round 1");
    await atMove(page, 0);
    await playOn(players, (moves) => moves === 3);
    await expect.poll(() => cardsIn(page, ".mc-hand"), { timeout: 30_000 }).toEqual(dealt);
    await checkScreen(page);

    await button(page, "Back to live").tap();
    await page.locator(".mc-standing").getByText("Round 2").waitFor();
    expect(await cardsIn(page, ".mc-hand")).toEqual([]);

    const memory = await app.server.create({ game: "memory" });
    await accepted(memory.send({ type: "addBot" }));
    await page.goto(`#/t/${memory.code}`);
    await page.getByRole("listitem").filter({ hasText: ", bot" }).locator(".avatar svg").waitFor();
    await accepted(memory.send({ type: "start" }));
    await watchTable(page, memory.code);
    await page.locator(".mem-table").waitFor();
    expect(await button(page, "Step back").count()).toBe(0);
  });

  test("ends when Match Mastery's quiz starts; the replay then shows it all", async () => {
    const players = await tableOf(app.server, 2, pairs, { pairs: 10 });
    const [host] = players;
    const dealt = host.view.secret.meanings;
    await playUntil(players, () => host.view.board.middle.meaning.length === 2);
    const page = await app.visit();
    await watchTable(page, host.code);
    await button(page, "Step back").press("Enter");
    await slider(page).waitFor();
    await page.keyboard.press("Home");
    await atMove(page, 0);
    await page.locator(".history li").nth(1).waitFor({ state: "detached" });

    await playUntil(players, () => host.view.board.phase === "quiz");
    await slider(page).waitFor({ state: "detached" });
    expect(await button(page, "Step back").count()).toBe(0);
    expect(await page.locator(".frame").textContent()).not.toMatch(/meaning \d/);

    await page.goto("#/");
    await playUntil(players, () => host.state.status === "finished", seatZeroKnows);
    await watchTable(page, host.code);
    expect(await verdict(page, "consistent")).not.toContain("fair to you");
    await page.getByRole("link", { name: "Watch the replay" }).click();
    await onScreen(page, "replay");
    const hand = page
      .getByRole("toolbar", { name: /meanings.*Player 0|Player 0.*meanings/i })
      .getByRole("button");
    expect(await hand.allTextContents()).toEqual(dealt);
    await checkScreen(page);
    await page.keyboard.press("End");
    await page
      .locator(".playback-caption")
      .getByText(/Player 0.* wins/)
      .waitFor();
  });
});
