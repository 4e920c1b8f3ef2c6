import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { linguiPlugin } from "./apps/web/lingui-plugin.ts";

export default defineConfig({
  test: {
    // Generous, because these only end a hung test: no test asserts on speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Many tests wait on timers and other processes, so two cores keep three workers busy.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    projects: [
      {
        extends: true,
        plugins: [linguiPlugin],
        test: {
          name: "node",
          include: ["{packages,apps}/*/test/**/*.test.ts"],
          exclude: ["**/browser/**", "**/devices/**"],
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["apps/*/test/browser/**/*.test.ts"],
          globalSetup: "apps/web/test/browser/build-app.ts",
        },
      },
      {
        extends: true,
        // Other browsers, screen sizes and what phones do. They are slow, so `.ci/run` has them and `npm test` does not.
        test: {
          name: "devices",
          include: ["apps/*/test/devices/**/*.test.ts"],
          globalSetup: "apps/web/test/browser/build-app.ts",
        },
      },
      {
        extends: true,
        // These install and build from scratch, so they are left out of `npm test`.
        test: {
          name: "release",
          include: ["deploy/test/*.test.ts"],
          globalSetup: "deploy/test/pack.ts",
          testTimeout: 400_000,
        },
      },
    ],
  },
});
