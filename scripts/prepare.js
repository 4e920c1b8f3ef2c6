// npm runs this before packing, and when it installs from a git URL; both need the build.
// pnpm runs it after every install, including the one that the build itself starts.
import { execSync } from "node:child_process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  // CI lets pnpm replace npm's node_modules unasked. Standard output is kept clear for `npm pack --json`.
  execSync("npm run build", {
    stdio: ["ignore", 2, 2],
    env: { ...process.env, CI: "true", npm_config_global: "false" },
  });
}
