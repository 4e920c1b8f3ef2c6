import { accepted } from "@matchtable/testing/test-server";
import { expect, test } from "vitest";
import { PLAIN_HOST } from "./app.ts";
import { browserSuite, button, checkScreen, codeOf, createTable, joinTable, onScreen } from "./harness.ts";

const heading = (page, name) => page.getByRole("heading", { name }).waitFor();

async function pasted(page) {
  const box = page.getByRole("textbox", { name: "Message" });
  await box.fill("");
  await box.press("ControlOrMeta+V");
  return box.inputValue();
}

browserSuite("joining", {}, (app) => {
  test("a code typed in lower case with a space leads to a seat, which a reload keeps", async () => {
    const host = await app.server.create();
    const page = await app.visit({ size: "phone" });
    const box = page.getByLabel("Have a table code?");
    await box.fill("hello");
    await box.press("Enter");
    await page.getByRole("alert").getByText("six letters").waitFor();
    await box.fill(host.code.toLowerCase().replace(/^.../, "$& "));
    await box.press("Enter");
    await page.getByLabel("Your name").fill("Bo");
    await checkScreen(page);
    await button(page, "Take a seat").tap();
    await page.locator("[data-shuffled=true]").waitFor();
    await page.reload();
    await page.getByText("Waiting for Host to start").waitFor();
    await checkScreen(page);
    expect(host.state.seats.map(({ name }) => name)).toEqual(["Host", "Bo"]);
    const kept = await page.evaluate(() => JSON.parse(localStorage.getItem("matchtable:contributions")));
    expect(kept).toEqual([
      { commitment: host.state.commitment, bits: expect.stringMatching(/^[\da-f]{64}$/) },
    ]);
  });

  test("a missing, full, locked or started table says which, and offers to watch where it can", async () => {
    const host = await app.server.create();
    const page = await app.visit({ size: "phone", dark: true });
    await page.goto("#/t/BBBBBB");
    await heading(page, "No such table");

    await page.goto(`#/t/${host.code}`);
    await page.getByLabel("Your name").fill("Bo");
    // The last seat goes while the request for it is on its way.
    await page.route(
      "**/join",
      async (route) => {
        for (let bots = 0; bots < 3; bots++) await accepted(host.send({ type: "addBot" }));
        await route.continue();
      },
      { times: 1 },
    );
    await button(page, "Take a seat").tap();
    await heading(page, "This table is full");
    await button(page, "Watch").waitFor();
    await checkScreen(page);

    await accepted(host.send({ type: "setSettings", settings: { locked: true } }));
    await page.reload();
    await heading(page, "This table is locked");
    expect(await button(page, "Watch").count()).toBe(0);

    await accepted(host.send({ type: "setSettings", settings: { locked: false } }));
    await accepted(host.send({ type: "start" }));
    await heading(page, "This match has started");
    await button(page, "Watch").tap();
    await onScreen(page, "match");

    await accepted(host.send({ type: "setSettings", settings: { allowSpectators: false } }));
    await heading(page, "Watching has ended");
  });

  test("over plain HTTP the links can be copied, and name the address in use", async () => {
    const url = app.server.url.replace("127.0.0.1", PLAIN_HOST);
    const page = await app.visit({ url });
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    const code = await createTable(page);
    await button(page, "Copy link").click();
    expect(await pasted(page)).toBe(`${url}#/t/${code}`);
    await button(page, "Watch link").click();
    expect(await pasted(page)).toBe(`${url}#/watch/${code}`);
    await page.locator("[data-shuffled=true]").waitFor();
  });

  test("a private link moves a seat to another browser, and both stay live", async () => {
    const host = await app.server.create();
    const first = await app.visit();
    await joinTable(first, host.code, "Bo");
    await button(first, "Menu").click();
    await button(first, "Move to another device").click();
    await button(first, "Copy my private link").click();
    await first.locator(".toast").waitFor();
    await first.keyboard.press("Escape");

    const second = await app.visit({ size: "phone" });
    await second.goto(await pasted(first));
    await second.getByRole("listitem").filter({ hasText: "Bo (you)" }).waitFor();
    expect(second.url()).toBe(`${app.server.url}#/t/${host.code}`);
    await accepted(host.send({ type: "start" }));
    await Promise.all([onScreen(first, "match"), onScreen(second, "match")]);
    expect(host.state.seats).toHaveLength(2);
  });
});

const env = { SERVER_PASSWORD: "open sesame", PUBLIC_URL: "https://cards.test/games/" };

browserSuite("a private server under a sub-path", { env }, (app) => {
  test("asks the host for its password once, asks friends for none, and keeps the prefix", async () => {
    const url = `${app.server.url}games/`;
    const page = await app.visit({ url });
    await button(page, "Invite friends").first().click();
    await page.getByLabel("Your name").fill("Ada");
    await page.getByLabel("Server password").fill("open barley");
    await button(page, "Create table").click();
    await page.getByRole("alert").getByText("password").waitFor();
    await checkScreen(page);
    await page.getByLabel("Server password").fill("open sesame");
    await button(page, "Create table").click();
    await button(page, "Copy link").click();
    await page.locator(".toast").waitFor();
    expect(await pasted(page)).toBe(`https://cards.test/games/#/t/${codeOf(page)}`);

    await joinTable(await app.visit({ url, size: "phone" }), codeOf(page), "Bo");
    await page.goto(url);
    await button(page, "Play against bots").first().click();
    await onScreen(page, "match");
  });
});
