#!/usr/bin/env node
// Runs on Node 20, where the server cannot: there it starts itself again on the `node` dependency.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { dirname, join } from "node:path";

const NEEDED_MAJOR = 24;
const cli = new URL("../dist/cli.js", import.meta.url);

function fail(message) {
  console.error(message);
  process.exit(1);
}

function bundledNode() {
  try {
    const require = createRequire(import.meta.url);
    const manifest = require.resolve("node/package.json");
    const path = join(dirname(manifest), require(manifest).bin.node);
    return [path, `${path}.exe`].find(existsSync);
  } catch {
    return undefined;
  }
}

function runOnBundledNode() {
  const node = bundledNode();
  if (!node) fail(`Matchtable needs Node ${NEEDED_MAJOR}, or to be installed with install scripts allowed.`);
  const child = spawn(node, process.argv.slice(1), {
    stdio: ["inherit", "inherit", "inherit", "ipc"],
    env: { ...process.env, MATCHTABLE_WRAPPED: "1" },
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  child.on("error", (error) => fail(`Cannot run ${node}: ${error.message}`));
  child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
}

if (!existsSync(cli)) fail("Matchtable is not built yet. Run: npm run build");

if (Number.parseInt(process.versions.node, 10) < NEEDED_MAJOR) {
  runOnBundledNode();
} else {
  if (process.env.MATCHTABLE_WRAPPED) {
    delete process.env.MATCHTABLE_WRAPPED;
    // SIGKILL cannot be passed on, and a server left behind would keep the port.
    process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
    process.channel?.unref();
  }
  await import(cli);
}
