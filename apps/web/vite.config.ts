import Icons from "unplugin-icons/vite";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses and hash routes let one build work at the root and under any sub-path.
  base: "./",
  plugins: [Icons({ compiler: "raw", collectionsNodeResolvePath: import.meta.dirname })],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
});
