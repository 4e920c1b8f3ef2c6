import { lingui } from "@lingui/vite-plugin";

/** Turns the macros into ids and compiles PO files into data, so that the page parses no message and needs no `eval`. */
export const linguiPlugin = lingui({
  cwd: import.meta.dirname,
  macroTransform: true,
  failOnCompileError: true,
});
