/** Firefox and WebKit, each behind the few commands that a test needs. Playwright drives only its own builds of them. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, globSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { freePort } from "@matchtable/testing/daemons";
import { newFolder, removeFolder } from "@matchtable/testing/suite";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import type { Point } from "./finger.ts";

export interface Engine {
  goto(url: string): Promise<unknown>;
  run(script: (argument) => unknown, argument?: unknown): Promise<unknown>;
  click(point: Point): Promise<unknown>;
  type(text: string): Promise<unknown>;
  close(): Promise<void>;
}

/** A proxy that hangs up, for everything but loopback: browsers call their makers unasked. */
async function deadEnd() {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: server.address().port, close: () => server.close() };
}

export async function openFirefox(): Promise<Engine> {
  const proxy = await deadEnd();
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, "firefox-esr"));
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: places.find((path) => existsSync(path)),
    defaultViewport: { width: 360, height: 640 },
    timeout: 90_000,
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": proxy.port,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": proxy.port,
      "network.proxy.failover_direct": false,
      "network.proxy.allow_bypass": false,
      "network.dns.disabled": true,
      "network.trr.mode": 5,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "ui.prefersReducedMotion": 1,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (script, argument) => page.evaluate(script, argument),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    async close() {
      await browser.close();
      proxy.close();
    },
  };
}

export async function openWebKit(): Promise<Engine> {
  const [proxy, port, home] = [await deadEnd(), await freePort(), newFolder()];
  // A process group of its own, so that the display and the browser stop with it.
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  const stopped = once(driver, "close");
  const stop = async () => {
    if (driver.exitCode === null) process.kill(-driver.pid);
    await stopped;
    proxy.close();
    removeFolder(home);
  };
  const send = async (path: string, body?: object, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const begin = async () => {
    await vi.waitFor(() => send("/status"), { timeout: 60_000, interval: 100 });
    const address = `127.0.0.1:${proxy.port}`;
    const [binary] = globSync("/usr/{lib/*,libexec}/webkit2gtk-4.*/MiniBrowser");
    const alwaysMatch = {
      proxy: { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: ["127.0.0.1"] },
      "webkitgtk:browserOptions": { binary, args: ["--automation"] },
    };
    return `/session/${(await send("/session", { capabilities: { alwaysMatch } })).sessionId}`;
  };
  const session = await begin().catch((error) => stop().then(() => Promise.reject(error)));
  const act = (type: string, actions: object[]) =>
    send(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    run: (script, argument) =>
      send(`${session}/execute/sync`, {
        script: `return (${script})(arguments[0])`,
        args: [argument ?? null],
      }),
    click: ({ x, y }) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      act(
        "key",
        [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    close: () => send(session, undefined, "DELETE").finally(stop),
  };
}
