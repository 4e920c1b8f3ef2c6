import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { tempFolder } from "@matchtable/testing/suite";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");
const SERVER = "apps/server/src";
const WEB = "apps/web/src";

/** Importer, imported, and the rule that it breaks. */
const IMPORTS = [
  [`${SERVER}/room/a.ts`, `${SERVER}/table/log/a.ts`],
  [`${SERVER}/table/log/b.ts`, `${SERVER}/room/b.ts`, "layers"],
  [`${SERVER}/table/log/c.ts`, `${SERVER}/table/clock/c.ts`, "layers"],
  [`${SERVER}/table/views/d.ts`, `${SERVER}/table/intents/d.ts`, "layers"],
  [`${SERVER}/unlisted/e.ts`, `${SERVER}/unlisted/f.ts`, "no-layer"],
  [`${SERVER}/room/g.ts`, `${SERVER}/colyseus/private-fields.ts`, "private-fields"],
  [`${SERVER}/room/h.ts`, "node_modules/@colyseus/core/index.ts", "colyseus-adapter"],
  [`${SERVER}/room/i.ts`, "packages/rules/src/memory/i.ts", "server-names-no-game"],
  [`${SERVER}/http/j.ts`, `${SERVER}/http/j.ts`, "no-circle"],
  ["packages/rules/src/k.ts", "packages/bots/src/k.ts", "layers"],
  [`${WEB}/games/memory/a.ts`, `${WEB}/games/memory/b.ts`],
  [`${WEB}/games/memory/c.ts`, `${WEB}/games/match-collect/c.ts`, "layers"],
  [`${WEB}/kit/d.ts`, `${WEB}/session/d.ts`, "layers"],
];

test("the import checker reports each kind of wrong import, even of a type alone, and no right one", () => {
  const folder = tempFolder();
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  for (const [from, to] of IMPORTS) {
    write(to, "export type A = 1;");
    write(from, `import type { A } from "./${relative(dirname(from), to)}";\nexport type B = A;`);
  }
  const flags = ["--config", join(ROOT, ".dependency-cruiser.js"), "--output-type", "json"];
  const { stdout } = spawnSync(join(ROOT, "node_modules/.bin/depcruise"), ["apps", "packages", ...flags], {
    cwd: folder,
  });
  const found = JSON.parse(String(stdout)).summary.violations.map(({ from, to, rule }) => [
    from,
    to,
    rule.name,
  ]);
  expect(found.sort()).toEqual(IMPORTS.filter(([, , rule]) => rule).sort());
});
