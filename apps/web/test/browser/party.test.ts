import { expect, test } from "vitest";
import { browserSuite, button, checkScreen, codeOf, onScreen } from "./harness.ts";
import { inHall } from "./party-steps.ts";

browserSuite("a party", {}, (app) => {
  test("takes the organiser five taps and a guest none once in, and the projector shows approved names only", async () => {
    const [organiser, guest, projector] = await Promise.all(
      (["desktop", "phone", "television"] as const).map((size) => app.visit({ size })),
    );
    await organiser.evaluate(() => {
      window.taps = 0;
      addEventListener("pointerdown", () => window.taps++, true);
    });
    await button(organiser, "Host a party").click();
    await organiser.getByLabel("Your name").fill("Teacher");
    await button(organiser, "Create party").click();
    await inHall(organiser, "gathering");
    await organiser.locator(".game-choice").getByText("Match Mastery").click();
    const code = codeOf(organiser);
    await projector.goto(`#/watch/${code}`);

    await guest.getByLabel("Have a table code?").fill(code.toLowerCase());
    await button(guest, "Join").click();
    await guest.getByLabel("Your name").fill("Ann");
    await button(guest, "Join the party").click();
    await inHall(guest, "gathering");
    for (let pupil = 2; pupil <= 28; pupil++)
      await app.server.api.joinParty(code, { name: `Pupil ${pupil}` });
    await projector.getByText("28 people are here.").waitFor();
    expect(await projector.locator("main").textContent()).not.toMatch(/Ann|Pupil/);
    await button(organiser, "Approve 28 names").click();
    await projector.getByText("Ann", { exact: true }).waitFor();
    await button(organiser, "Start round 1").click();
    await onScreen(guest, "match");
    expect(await organiser.evaluate(() => window.taps)).toBe(5);
    await projector.getByText("Table 7").waitFor();

    await button(organiser, "End round").click();
    await button(organiser, "End it now").click();
    await onScreen(guest, "result");
    await button(organiser, "Start round 2").click();
    await onScreen(guest, "match");
    await guest.getByText("Round 2 of 3").waitFor();
    await button(organiser, "End round").click();
    await button(organiser, "End it now").click();
    await button(organiser, "Finish").click();
    await button(organiser, "Finish the party").click();
    await projector.getByRole("list", { name: "Podium" }).waitFor();
    await checkScreen(projector);
  });
});
