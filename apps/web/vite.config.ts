import { readFileSync } from "node:fs";
import Icons from "unplugin-icons/vite";
import { defineConfig, type Plugin } from "vite";

/** The licences of the fonts and icons ask that their notices travel with every copy. */
const notices: Plugin = {
  name: "notices",
  generateBundle(): void {
    const source = readFileSync(new URL("../../NOTICES.md", import.meta.url));
    this.emitFile({ type: "asset", fileName: "notices.txt", source });
  },
};

export default defineConfig({
  // Relative addresses and hash routes let one build work at the root and under any sub-path.
  base: "./",
  plugins: [Icons({ compiler: "raw", collectionsNodeResolvePath: import.meta.dirname }), notices],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  // The security policy allows no inlined font.
  build: { assetsInlineLimit: 0, license: { fileName: "licences.txt" } },
});
