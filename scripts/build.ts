/** Builds dist/: the command, the importable libraries and the web app, with nothing left to install. */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build as bundle } from "rolldown";
import { build as buildWeb } from "vite";
import manifest from "../package.json" with { type: "json" };
import { standardDocuments } from "../packages/protocol/src/standard/documents.ts";
import { buildDeclarations, buildForBrowsers, LIBRARY } from "./library.ts";
import { licencesOf } from "./licences.ts";

const root = resolve(import.meta.dirname, "..");
const dist = join(root, "dist");

const ENTRIES = {
  cli: "apps/cli/src/main.ts",
  "sqlite-worker": "apps/server/src/store/sqlite/sqlite-worker.ts",
  "simulate-worker": "apps/cli/src/simulate/simulate-worker.ts",
  ...LIBRARY,
};

/** Optional add-ons that libraries try to load and do without. */
const ABSENT = [
  "bufferutil",
  "utf-8-validate",
  "msgpackr-extract",
  "pg-native",
  "cloudflare:sockets",
  "supports-color",
  "@pm2/io",
];

function compress(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!/\.(html|js|css|svg|json|webmanifest|txt|md)$/.test(name)) continue;
    const path = join(folder, name);
    const bytes = readFileSync(path);
    writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
    writeFileSync(
      `${path}.br`,
      brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
    );
  }
}

rmSync(dist, { recursive: true, force: true });

const { output } = await bundle({
  cwd: root,
  input: ENTRIES,
  platform: "node",
  external: ABSENT,
  output: { dir: dist, format: "esm", chunkFileNames: "chunk-[name]-[hash].js" },
});
writeFileSync(
  join(dist, "licences.txt"),
  licencesOf(output.flatMap((file) => ("moduleIds" in file ? file.moduleIds : []))),
);

// A server needs neither, and they take seconds.
if (!process.argv.includes("--to-serve"))
  await Promise.all([buildForBrowsers(root, dist), buildDeclarations(root, dist)]);

const web = join(dist, "web");
await buildWeb({ root: join(root, "apps/web"), logLevel: "warn", build: { outDir: web, emptyOutDir: true } });
mkdirSync(join(web, "schemas"));
for (const [name, document] of Object.entries(standardDocuments(manifest.version)))
  writeFileSync(join(web, "schemas", name), `${JSON.stringify(document, null, 2)}\n`);
compress(web);
