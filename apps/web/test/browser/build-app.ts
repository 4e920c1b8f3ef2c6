import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { findChromium } from "./chromium.ts";

const root = join(import.meta.dirname, "../..");
const QUEUE_MS = 120_000;

/** In a process of its own, because under the test runner's NODE_ENV Vite would not build what ships. */
export async function buildApp(outDir) {
  const vite = join(root, "node_modules/vite/bin/vite.js");
  const build = () =>
    promisify(execFile)(process.execPath, [vite, "build", "--outDir", outDir, "--emptyOutDir"], {
      cwd: root,
      env: { ...process.env, NODE_ENV: "production" },
    });
  const giveUpAt = Date.now() + QUEUE_MS;
  for (;;) {
    try {
      await build();
      return outDir;
    } catch (error) {
      // Vite runs one build of a project at a time, so a second test run waits its turn.
      if (!error.message.includes("Found another Vite build") || Date.now() > giveUpAt) throw error;
      await setTimeout(2_000);
    }
  }
}

export default async function setup(project) {
  if (!findChromium()) {
    const reason = "The browser tests need Chromium: put it on PATH, or name it in CHROMIUM_PATH.";
    if (process.env.CI) throw new Error(reason);
    console.warn(`${reason} Skipping them.`);
    return undefined;
  }
  const webDir = await buildApp(await mkdtemp(join(tmpdir(), "matchtable-web-")));
  project.provide("webDir", webDir);
  return () => rm(webDir, { recursive: true, force: true });
}
