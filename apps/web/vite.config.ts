import { readFileSync } from "node:fs";
import Icons from "unplugin-icons/vite";
import { defineConfig, type Plugin } from "vite";
import { linguiPlugin } from "./lingui-plugin.ts";
import { OLDEST_BROWSERS, OLDEST_IN_WORDS } from "./oldest-browsers.ts";

/** The licences of the fonts and icons ask that their notices travel with every copy. */
const notices: Plugin = {
  name: "notices",
  generateBundle(): void {
    const source = readFileSync(new URL("../../NOTICES.md", import.meta.url));
    this.emitFile({ type: "asset", fileName: "notices.txt", source });
  },
};

/** zod tries `eval` as its first schema is made, which the security policy reports. No module of ours runs before that. */
const zodWithoutEval: Plugin = {
  name: "zod-without-eval",
  transform: {
    filter: { id: /\/zod\/v4\/core\/core\.js$/ },
    handler: (code: string): string => `${code}\nconfig({ jitless: true });`,
  },
};

/** Colyseus looks in storage for a login, which we never use, and throws where the browser blocks storage. */
const colyseusWithoutStorage: Plugin = {
  name: "colyseus-without-storage",
  load: {
    filter: { id: /\/@colyseus\/sdk\/build\/Storage\.mjs$/ },
    handler: (): string =>
      "const none = () => {}; export { none as getItem, none as setItem, none as removeItem };",
  },
};

/** Its name has no hash and it lies beside the page, since its address is what a browser knows it by. */
const serviceWorker: Plugin = {
  name: "service-worker",
  apply: "build",
  buildStart(): void {
    const id = `${import.meta.dirname}/service-worker/service-worker.ts`;
    this.emitFile({ type: "chunk", id, fileName: "service-worker.js" });
  },
};

const oldestBrowsers: Plugin = {
  name: "oldest-browsers",
  config: () => ({ build: { target: OLDEST_BROWSERS.map(({ target, version }) => `${target}${version}`) } }),
  transformIndexHtml: (html) => html.replace("{oldest browsers}", OLDEST_IN_WORDS),
};

/** These point along the line of text, so they turn round where it runs right to left. */
const POINTING_ICONS = /^(arrow|chevron|panel)-(left|right)$|^(send-horizontal|undo-2)$/;

export default defineConfig({
  // Relative addresses and hash routes let one build work at the root and under any sub-path.
  base: "./",
  plugins: [
    Icons({
      compiler: "raw",
      collectionsNodeResolvePath: import.meta.dirname,
      iconCustomizer(_collection, icon, attributes): void {
        if (POINTING_ICONS.test(icon)) attributes.class = "mirrors";
      },
    }),
    colyseusWithoutStorage,
    linguiPlugin,
    notices,
    oldestBrowsers,
    serviceWorker,
    zodWithoutEval,
  ],
  resolve: { alias: { msgpackr: "msgpackr/index-no-eval" } },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    // The security policy allows no inlined font.
    assetsInlineLimit: 0,
    license: { fileName: "licences.txt" },
    // Both are for sql.js, which is loaded only to read an Anki deck, and asks for these modules only under Node.
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { external: ["node:fs", "node:crypto"] },
  },
});
