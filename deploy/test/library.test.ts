import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { build } from "rolldown";
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from "vitest";
import { findChromium } from "../../apps/web/test/browser/chromium.ts";
import { startServerProcess } from "../../packages/testing/server-process.ts";
import { PLAIN_ENV, ROOT, sh } from "./shell.ts";

const folder = inject("folder");
const cwd = join(folder, "newcomer");
const env = { ...PLAIN_ENV, npm_config_ignore_scripts: "true" };
const tool = (name: string) => join(ROOT, "node_modules/.bin", name);
const PLAYED = "match-collect: verified; offline: true";

const guide = readFileSync(join(ROOT, "docs/writing-a-bot.md"), "utf8");
const [install, ...steps] = guide
  .matchAll(/(?:`(?<file>\S+)`:\n\n)?```(?<kind>sh|ts|text)\n(?<text>.*?)```/gs)
  .map(({ groups }) => groups);

let server: Awaited<ReturnType<typeof startServerProcess>>;
beforeAll(async () => {
  mkdirSync(cwd);
  await sh(install.text, cwd, { env });
  cpSync(join(import.meta.dirname, "consumer"), cwd, { recursive: true });
  server = await startServerProcess(
    { DATA_DIR: join(cwd, "data"), BOT_PACE: "0", MAX_INTENTS_PER_SECOND: "100000" },
    [process.execPath, join(cwd, "node_modules/.bin/matchtable")],
  );
});
afterAll(() => server?.stop());

test("the guide leads from an empty folder to a typed bot that beats easy, with the figures that it shows", async () => {
  let printed = "";
  for (const { file, kind, text } of steps) {
    if (kind === "ts") writeFileSync(join(cwd, file), text);
    else if (kind === "sh") printed = await sh(text, cwd, { env });
    else expect(printed).toBe(text.trim());
  }
  const [, atLeast] = /^1000 matches .*\n +\.\/mine\.mts .*\(([\d.]+)% to/.exec(printed);
  expect(Number(atLeast)).toBeGreaterThan(50);
  expect(await sh("npx matchtable verify lost/$(ls lost | head -1)", cwd, { env })).toMatch(/^Verified/);
});

test("publint and are-the-types-wrong find no fault", async () => {
  await sh(`"${tool("publint")}" run --strict matchtable-*.tgz`, folder);
  const patterned = await sh(
    "ls node_modules/matchtable/dist/browser | sed -n 's|^rules-\\(.*\\).js|rules/\\1|p' | xargs",
    cwd,
  );
  expect(patterned).toContain("rules/memory");
  await sh(
    `"${tool("attw")}" matchtable-*.tgz --profile esm-only --no-definitely-typed --include-entrypoints ${patterned}`,
    folder,
  );
});

test("a program and the example type-check strictly, with the declarations themselves", async () => {
  const tsc = "npx tsc --strict --noEmit --skipLibCheck false --target es2022";
  await sh(`${tsc} --module preserve --lib es2022,dom consumer.mts`, cwd, { env });
  const inNode = `--module nodenext --lib es2022 --typeRoots "${ROOT}/node_modules/@types" --types node`;
  await sh(
    `cp node_modules/matchtable/examples/bot.mjs .; ${tsc} ${inNode} --checkJs consumer.mts bot.mjs`,
    cwd,
    { env },
  );
});

test("the program runs in Node", async () => {
  const script = `console.log(await (await import("./consumer.mts")).run("${server.url}"))`;
  expect(await sh(`"${process.execPath}" --input-type=module -e '${script}'`, cwd)).toBe(PLAYED);
});

test("the program bundles with no part of Node, and runs in a browser", async ({ skip }) => {
  const { output } = await build({
    cwd,
    input: "consumer.mts",
    platform: "browser",
    write: false,
    output: { format: "iife", name: "consumer" },
    onLog: (_, log) => expect.unreachable(log.message),
  });
  expect(output[0].imports).toEqual([]);
  const executablePath = findChromium();
  if (!executablePath) skip("Needs Chromium.");
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${server.url}healthz`);
  await page.route("**/consumer.js", (route) =>
    route.fulfill({ contentType: "text/javascript; charset=utf-8", body: output[0].code }),
  );
  await page.addScriptTag({ url: "consumer.js" });
  expect(await page.evaluate(`consumer.run("${server.url}")`)).toBe(PLAYED);
});

test("the server gives out the schemas that the package exports", async () => {
  for (const name of ["openapi.json", "intent.schema.json", "match.schema.json"]) {
    const exported = await sh(`node -p 'JSON.stringify(require("matchtable/schemas/${name}"))'`, cwd);
    expect(await (await fetch(`${server.url}schemas/${name}`)).json()).toEqual(JSON.parse(exported));
  }
});
