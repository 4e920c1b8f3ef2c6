import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { daemon, freePort, lacks } from "@matchtable/testing/daemons";
import { newFolder } from "@matchtable/testing/suite";
import { describe, expect, onTestFinished, test } from "vitest";
import { browserSuite, button, createTable, joinTable, onScreen, startMatch } from "./harness.ts";

const DEPLOY = join(import.meta.dirname, "../../../../deploy");

/** The location block from the docs, in the smallest server that can hold it. */
function nginx(port: number, upstream: string, keepPrefix: boolean) {
  const folder = newFolder();
  const location = readFileSync(join(DEPLOY, "nginx-location.conf"), "utf8");
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid pid; error_log stderr notice; events {}
     http { access_log off; ${paths.join(" ")} server { listen 127.0.0.1:${port};
     ${location.replace("127.0.0.1:2567/", keepPrefix ? upstream : `${upstream}/`)} } }`,
  );
  return daemon(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"], "getrlimit", folder, "SIGKILL");
}

/** The Caddyfile of the compose file's HTTPS profile, without the certificate. */
function caddy(port: number, UPSTREAM: string) {
  const folder = newFolder();
  const shipped = readFileSync(join(DEPLOY, "Caddyfile"), "utf8");
  writeFileSync(join(folder, "Caddyfile"), shipped.replace("reverse_proxy", "bind 127.0.0.1\nreverse_proxy"));
  const env = { DOMAIN: `http://127.0.0.1:${port}`, UPSTREAM };
  return daemon(["caddy", "run"], "serving initial configuration", folder, "SIGKILL", { env });
}

const CASES = [
  { title: "Caddy at the root", path: "/", start: caddy },
  { title: "nginx stripping /games/", path: "/games/", start: (port, to) => nginx(port, to, false) },
  {
    title: "nginx passing on /games/",
    path: "/games/",
    start: (port, to) => nginx(port, to, true),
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
