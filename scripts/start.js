// `npm start`: installs and builds, then becomes the server, so that a signal sent to npm reaches it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { stopWithNpmShell } from "../bin/npm-shell.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
const hasGroups = process.platform !== "win32";

stopWithNpmShell();
console.error("Installing and building Matchtable. The address to open follows.");
// In a group of its own, so that all its processes can be stopped. With no terminal to ask on, pnpm must not ask.
const build = spawn("npm run --silent build -- --to-serve", {
  shell: true,
  detached: hasGroups,
  stdio: ["ignore", 2, 2],
  env: { ...process.env, npm_config_loglevel: "error", npm_config_confirm_modules_purge: "false" },
});
const stopBuild = (signal) => (hasGroups ? process.kill(-build.pid, signal) : build.kill(signal));
for (const signal of SIGNALS) process.on(signal, stopBuild);
const [status] = await once(build, "exit");
for (const signal of SIGNALS) process.off(signal, stopBuild);
if (status !== 0) process.exit(status ?? 1);

process.argv.splice(2, 0, "serve");
await import("../bin/matchtable.js");
