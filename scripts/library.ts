import { join } from "node:path";
import { build } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import { GAME_IDS } from "../packages/rules/src/game-id.ts";

/** What the package exports, by its name in dist/. */
export const LIBRARY: Readonly<Record<string, string>> = {
  client: "packages/client/src/index.ts",
  bots: "packages/bots/src/index.ts",
  rules: "packages/rules/src/index.ts",
  ...Object.fromEntries(
    ["deck", "games", "replay"].map((name) => [`rules-${name}`, `packages/rules/src/${name}.ts`]),
  ),
  ...Object.fromEntries(GAME_IDS.map((id) => [`rules-${id}`, `packages/rules/src/${id}/index.ts`])),
};

/** The library again, with no part of Node in it. */
export async function buildForBrowsers(root: string, dist: string): Promise<void> {
  await build({
    cwd: root,
    input: LIBRARY,
    platform: "browser",
    output: { dir: join(dist, "browser"), format: "esm", chunkFileNames: "chunk-[name]-[hash].js" },
  });
}

/** They hold what they need of zod's, since the package installs nothing else. */
export async function buildDeclarations(root: string, dist: string): Promise<void> {
  await build({
    cwd: root,
    input: LIBRARY,
    plugins: [dts({ cwd: root, dtsOnly: true, tsconfig: join(root, "scripts/tsconfig.library.json") })],
    checks: { bundlerTimings: false },
    // zod's locales cannot be bundled, and none is used.
    onLog: (level, log, print) => /locales.*CommonJS/.test(log.message) || print(level, log),
    output: { dir: join(dist, "types"), format: "esm", chunkFileNames: "chunk-[name]-[hash].js" },
  });
}
