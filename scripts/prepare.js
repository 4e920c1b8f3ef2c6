// npm runs this before packing, and when it installs from a git URL; both need the build.
// pnpm runs it after every install, including the one that the build itself starts.
import { execSync } from "node:child_process";
import { constants, copyFileSync, linkSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { hostIsNewEnough, newerNode, PROGRAM } from "../bin/newer-node.js";

/** Puts a Node that runs TypeScript first on the PATH of every script. */
function linkNewerNode() {
  const link = fileURLToPath(new URL(`../node_modules/.bin/${PROGRAM}`, import.meta.url));
  const node = newerNode();
  rmSync(link, { force: true });
  try {
    linkSync(node, link);
  } catch {
    copyFileSync(node, link, constants.COPYFILE_FICLONE);
  }
}

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  // CI lets pnpm replace npm's node_modules unasked. Standard output is kept clear for `npm pack --json`.
  execSync("npm run build", {
    stdio: ["ignore", 2, 2],
    env: { ...process.env, CI: "true", npm_config_global: "false" },
  });
} else if (!hostIsNewEnough) {
  try {
    linkNewerNode();
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}
