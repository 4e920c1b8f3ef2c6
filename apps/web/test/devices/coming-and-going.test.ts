import { playOn, startedTable } from "@matchtable/testing/play";
import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import { browserSuite, button, onScreen, openSeat } from "../browser/harness.ts";

const PATIENT = { timeout: 30_000 };

browserSuite("coming and going", { env: { STAND_IN_SECONDS: "0.3" } }, (app) => {
  async function phoneOf(client) {
    const page = await app.visit({ size: "phone" });
    await openSeat(page, client);
    return page;
  }

  test("leaving asks first, and closing the table on one device keeps the seat on the other", async () => {
    const [, moved] = await startedTable(app.server);
    const page = await phoneOf(moved);
    await button(page, "Menu").tap();
    await button(page, "Leave the table").tap();
    await page.getByText("You lose your seat, on every device. A bot takes your cards.").waitFor();
    await button(page, "Close it on this device").tap();
    await page.getByRole("link", { name: moved.code }).waitFor();
    await accepted(moved.send({ type: "chat", text: "Still here" }));
    expect(moved.seat).toBe(1);
  });

  test("someone who returns is told what was played for them", async () => {
    const [host, away] = await startedTable(app.server);
    away.close();
    await playOn([host], () => host.state.seats[1].playedFor > 1);
    const page = await phoneOf(away);
    const told = page.locator(".notice").getByText(`made ${host.state.seats[1].playedFor} moves for you`);
    await told.waitFor();
    await button(page, "OK").tap();
    await told.waitFor({ state: "detached" });
  });

  test("a line that is sent while reconnecting shows as pending, and then once", async () => {
    const page = await phoneOf(await app.server.create());
    await onScreen(page, "lobby");
    await button(page, "Chat").tap();
    const lines = () =>
      page.getByRole("region", { name: "Messages" }).getByRole("listitem").allTextContents();
    await app.server.restart(async () => {
      await page.getByText("Reconnecting").waitFor();
      await page.getByRole("textbox", { name: "Message" }).fill("Hello");
      await page.keyboard.press("Enter");
      await expect.poll(lines, PATIENT).toEqual(["Hello Sending…"]);
    });
    await expect.poll(lines, PATIENT).toEqual(["Host Hello"]);
  });

  test("a line of invisible characters gets a plain answer", async () => {
    const page = await phoneOf(await app.server.create());
    await button(page, "Chat").tap();
    await page.getByRole("textbox", { name: "Message" }).fill("\u200b\u2800");
    await page.keyboard.press("Enter");
    expect(await page.locator(".toast").textContent()).toBe("That message is empty, so it was not sent.");
  });
});
