import { startPushService } from "@matchtable/testing/push-service";
import { slowTable, takeTurn } from "@matchtable/testing/slow-table";
import { eventually, query } from "@matchtable/testing/suite";
import { accepted } from "@matchtable/testing/test-server";
import { afterAll, expect, test } from "vitest";
import { PLAIN_HOST } from "../browser/app.ts";
import { browserSuite, button, checkScreen, createTable, onScreen, openSeat } from "../browser/harness.ts";

const service = await startPushService();
afterAll(() => service.close());

const toggle = (page, name) => page.getByRole("switch", { name });
const NOTIFY = "Notify me of my turn";

/** The browser's own subscription would be with its maker's service, and a headless one is never allowed to notify. */
function subscribeToMock(subscription) {
  Object.defineProperty(Notification, "permission", { value: "granted" });
  Notification.requestPermission = async () => "granted";
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
}

function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

browserSuite("A slow table", { env: { PUSH_HOSTS: service.host } }, (app) => {
  test("is chosen in the lobby, where a page on plain HTTP says why it cannot notify", async () => {
    const page = await app.visit({ size: "phone", url: app.server.url.replace("127.0.0.1", PLAIN_HOST) });
    await createTable(page);
    await toggle(page, "Play over days").click();
    await page.getByText("with 3 days for each turn").waitFor();
    await page.getByLabel("Turn clock").selectOption({ label: "1 hour" });
    await page.getByText("with 1 hour for each turn").waitFor();
    await page.getByText("only over HTTPS").waitFor();
    expect(await toggle(page, NOTIFY).isDisabled()).toBe(true);
    expect(await toggle(page, "Bots stand in").count()).toBe(0);
    await checkScreen(page);
  });

  test("comes first at home on your turn, tells what you missed, and stays listed until its end is seen", async () => {
    const [host, guest] = await slowTable(app.server, { turnSeconds: 259_200 });
    const [, waiting] = await slowTable(app.server);
    const page = await app.visit({ size: "phone" });
    for (const seat of [guest, waiting]) {
      await openSeat(page, seat);
      await onScreen(page, "match");
      await page.waitForFunction(
        (token) => localStorage["matchtable:last-looks"]?.includes(token),
        seat.token,
      );
      await page.goto("#/");
    }
    await takeTurn(host);
    await page.reload();
    const rows = page.getByRole("region", { name: "Your unfinished tables" }).getByRole("link");
    await rows.first().getByText("Your turn, 3 days left").waitFor();
    await checkScreen(page);
    await rows.first().click();
    const missed = page.getByRole("list", { name: "Since you last looked" }).getByRole("listitem");
    await missed.first().waitFor();
    expect(await missed.allInnerTexts()).toEqual([
      expect.stringMatching(/drew/),
      expect.stringMatching(/discarded/),
    ]);
    await checkScreen(page);
    await button(page, "OK").click();
    await page.goto("#/");
    await accepted(host.send({ type: "endMatch" }));
    await page.reload();
    await rows.getByText("Finished").click();
    await onScreen(page, "result");
  });

  test("notifies a hidden page in the page's words, and not one that is on screen", async () => {
    const [host, guest] = await slowTable(app.server);
    const { subscription, received } = service.newBrowser();
    const page = await app.visit();
    await page.evaluate(subscribeToMock, subscription);
    await openSeat(page, guest);
    await button(page, "Menu").click();
    const starting = page.context().waitForEvent("serviceworker");
    await toggle(page, NOTIFY).click();
    const worker = await starting;
    const stored = () =>
      query(app.server.dataDir, "SELECT * FROM subscriptions WHERE code = ?", host.code)[0];
    await eventually(stored);
    await takeTurn(host);
    await eventually(() => stored().seq === host.seq && stored().send_at === null);
    await takeTurn(guest);
    await page.evaluate(setHidden, true);
    expect(received).toEqual([]);
    await takeTurn(host);
    await eventually(() => received.length > 0);

    const shown = await worker.evaluate(
      (data) =>
        new Promise((resolve) => {
          registration.showNotification = async (title, options) => resolve({ title, ...options });
          const push = new PushEvent("push", { data });
          push.waitUntil = () => {};
          dispatchEvent(push);
        }),
      JSON.stringify(received[0].message),
    );
    const body = `It is your turn at table ${host.code}.`;
    expect(shown).toMatchObject({ title: "Match & Collect", body, lang: "en", tag: host.code });
    const opened = await worker.evaluate(
      (tag) =>
        new Promise((resolve) => {
          clients.openWindow = resolve;
          const tap = { notification: { tag, close() {} }, waitUntil() {} };
          dispatchEvent(Object.assign(new Event("notificationclick"), tap));
        }),
      "BCDFGH",
    );
    expect(opened).toBe(`${app.server.url}#/t/BCDFGH`);
    expect((await page.reload()).fromServiceWorker()).toBe(false);
    expect(await page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  });
});
