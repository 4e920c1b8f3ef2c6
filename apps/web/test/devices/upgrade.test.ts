import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newFolder, removeFolder } from "@matchtable/testing/suite";
import { accepted } from "@matchtable/testing/test-server";
import { afterAll, expect, inject, test } from "vitest";
import { browserSuite, button, joinTable, onScreen } from "../browser/harness.ts";

const webDir = newFolder();
if (inject("webDir")) cpSync(inject("webDir"), webDir, { recursive: true });
afterAll(() => removeFolder(webDir));

/** Gives every script a new name, as another build would. */
function upgrade() {
  const assets = join(webDir, "assets");
  const scripts = readdirSync(assets).filter((name) => name.endsWith(".js"));
  const renamed = (name) => name.replace(/\.js$/, "2.js");
  for (const path of [join(webDir, "index.html"), ...scripts.map((name) => join(assets, name))]) {
    const text = readFileSync(path, "utf8");
    writeFileSync(
      path,
      text.replace(/[\w-]+\.js\b/g, (name) => (scripts.includes(name) ? renamed(name) : name)),
    );
    renameSync(path, renamed(path));
  }
}

browserSuite("a page whose parts are gone", { webDir }, (app) => {
  async function visit() {
    const page = await app.visit({ size: "phone" });
    const loads = [];
    page.on("request", (request) => request.isNavigationRequest() && loads.push(request));
    return { page, loads };
  }

  test("after an upgrade reloads once, into the same seat", async () => {
    const { page, loads } = await visit();
    const host = await app.server.create();
    await joinTable(page, host.code, "Bo");
    await app.server.restart(upgrade);
    await accepted(host.send({ type: "setGame", game: "memory" }));
    await page.getByRole("heading", { name: "Memory", level: 1 }).waitFor();
    await accepted(host.send({ type: "start" }));
    await onScreen(page, "match");
    await button(page, "I’m ready").tap();
    await host.until(() => host.view?.board.players[1].ready);
    expect([loads.length, host.state.seats.map(({ name }) => name)]).toEqual([1, ["Host", "Bo"]]);
  });

  test.for(["works", "is blocked"])("for good says so after one reload, when storage %s", async (storage) => {
    const { page, loads } = await visit();
    await page.route("**/assets/table-page-*.js", (route) => route.fulfill({ status: 404 }));
    if (storage !== "works") {
      const block = () => void Object.defineProperty(window, "sessionStorage", { get: () => null });
      await Promise.all([page.evaluate(block), page.addInitScript(block)]);
    }
    await page.evaluate((code) => location.assign(`#/t/${code}`), (await app.server.create()).code);
    await button(page, "Reload").waitFor();
    expect(loads).toHaveLength(1);
  });

  test("does not reload while the server is out of reach", async () => {
    const { page, loads } = await visit();
    await button(page, "How to play Memory").waitFor();
    await page.context().setOffline(true);
    await button(page, "How to play Memory").tap();
    await button(page, "Reload").waitFor();
    expect(loads).toHaveLength(0);
  });
});
