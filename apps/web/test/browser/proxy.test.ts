import { freePort, lacks } from "@matchtable/testing/daemons";
import { nginxLocation, startNginx, startPlainCaddy } from "@matchtable/testing/proxies";
import { describe, expect, onTestFinished, test } from "vitest";
import { browserSuite, button, createTable, joinTable, onScreen, startMatch } from "./harness.ts";

const CASES = [
  { title: "Caddy at the root", path: "/", start: startPlainCaddy },
  {
    title: "nginx stripping /games/",
    path: "/games/",
    start: (port, to) => startNginx(port, nginxLocation(to)),
  },
  {
    title: "nginx passing on /games/",
    path: "/games/",
    start: (port, to) => startNginx(port, nginxLocation(to).replace(`${to}/`, to)),
    named: true,
  },
];

const missing = lacks("nginx", "caddy");
const ports = await Promise.all(CASES.map(freePort));

describe.skipIf(missing)("behind a reverse proxy", () => {
  for (const [index, { title, path, start, named }] of CASES.entries()) {
    const url = `http://127.0.0.1:${ports[index]}${path}`;
    browserSuite(title, { env: { TRUST_PROXY: "1", PUBLIC_URL: named ? url : "" } }, (app) => {
      // The harness fails a test whose pages ask for anything outside `url`.
      test("pages, assets, routes, sockets and invitations all keep the address", async () => {
        const proxy = await start(ports[index], new URL(app.server.url).host);
        onTestFinished(() => proxy.close());
        const [host, guest] = [await app.visit({ url }), await app.visit({ url, size: "phone" })];
        const sockets: string[] = [];
        guest.on("websocket", (socket) => sockets.push(socket.url().replace("ws", "http")));
        const code = await createTable(host);
        await host.context().grantPermissions(["clipboard-read", "clipboard-write"]);
        await button(host, "Copy link").click();
        await expect
          .poll(() => host.evaluate(() => navigator.clipboard.readText()))
          .toBe(`${url}#/t/${code}`);
        await joinTable(guest, code, "Bo");
        await startMatch(host);
        await guest.reload();
        await onScreen(guest, "match");
        expect(sockets.map((address) => address.slice(0, url.length))).toEqual([url, url]);
      });
    });
  }
});
