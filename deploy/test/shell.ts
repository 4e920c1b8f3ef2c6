import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";

export const ROOT = join(import.meta.dirname, "../..");

/** The environment without what npm, pnpm and the test runner have added to it. */
export const PLAIN_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|VITEST|NODE_(ENV|PATH))/i.test(name)),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.includes("node_modules"))
    .join(":"),
};

export const onNode20 = (folder: string) => ({
  ...PLAIN_ENV,
  PATH: `${folder}/node20/node_modules/.bin:${PLAIN_ENV.PATH}`,
});

export async function sh(script: string, cwd: string, options = {}) {
  try {
    const run = promisify(execFile)("sh", ["-ec", script], {
      cwd,
      env: PLAIN_ENV,
      maxBuffer: 1e8,
      ...options,
    });
    return (await run).stdout.trim();
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** The page and its script come back, compressed, and the script may be cached for good. */
export async function expectWebApp(url: string) {
  const page = await fetch(url);
  expect(page.headers.get("cache-control")).toBe("no-cache");
  const [, script] = /<script type="module"[^>]+src="([^"]+)"/.exec(await page.text());
  const { headers, status } = await fetch(new URL(script, url));
  expect([status, headers.get("content-encoding")]).toEqual([200, "gzip"]);
  expect(headers.get("cache-control")).toContain("immutable");
}

export const SCORES = /^Example: -?\d+$/m;
