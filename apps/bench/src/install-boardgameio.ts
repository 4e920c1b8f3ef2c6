import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const FOLDER = join(import.meta.dirname, "../peers");

/** It is outside the workspace, so that only the benchmark's first run installs it. */
export function installBoardgameio(): void {
  // npm writes this file last.
  if (existsSync(join(FOLDER, "node_modules/.package-lock.json"))) return;
  process.stderr.write("Installing boardgame.io, once.\n");
  execSync("npm ci --ignore-scripts --no-audit --no-fund --loglevel=error", {
    cwd: FOLDER,
    stdio: ["ignore", 2, 2],
  });
}

export const requireInstalled: NodeJS.Require = createRequire(join(FOLDER, "package.json"));
