import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const PEERS = join(import.meta.dirname, "../peers");

/** They are outside the workspace, so that only the benchmark's first run installs them. */
export function installPeers(): void {
  // npm writes this file last.
  if (existsSync(join(PEERS, "node_modules/.package-lock.json"))) return;
  process.stderr.write("Installing boardgame.io, once.\n");
  execSync("npm ci --ignore-scripts --no-audit --no-fund --loglevel=error", {
    cwd: PEERS,
    stdio: ["ignore", 2, 2],
  });
}

export const requirePeer: NodeJS.Require = createRequire(join(PEERS, "package.json"));
