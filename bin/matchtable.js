#!/usr/bin/env node
// Runs on Node 20, where the server cannot: there it starts itself again on a newer one.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";
import { hostIsNewEnough, newerNode } from "./newer-node.js";
import { stopWithNpmShell } from "./npm-shell.js";

const cli = new URL("../dist/cli.js", import.meta.url);

function fail(message) {
  console.error(message);
  process.exit(1);
}

function runOn(node) {
  const child = spawn(node, [fileURLToPath(import.meta.url), ...process.argv.slice(2)], {
    stdio: ["inherit", "inherit", "inherit", "ipc"],
    env: { ...process.env, MATCHTABLE_WRAPPED: "1" },
  });
  // On Windows the console tells both processes, and `kill` would end the server without its last writes.
  const passOn = (signal) => process.platform === "win32" || child.kill(signal);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => passOn(signal));
  child.on("error", (error) => fail(`Cannot run ${node}: ${error.message}`));
  child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
}

if (!existsSync(cli)) fail("Matchtable is not built yet. Run: npm run build");

if (process.env.MATCHTABLE_WRAPPED) {
  delete process.env.MATCHTABLE_WRAPPED;
  // SIGKILL cannot be passed on, and a server left behind would keep the port.
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  process.channel?.unref();
} else if (/^["']?matchtable\b[^&]*$/.test(process.env.npm_lifecycle_script ?? "")) {
  // Run by npx or by a script, and not sent to the background there.
  stopWithNpmShell();
}

if (hostIsNewEnough) {
  await import(cli);
} else {
  try {
    runOn(newerNode());
  } catch (error) {
    fail(error.message);
  }
}
