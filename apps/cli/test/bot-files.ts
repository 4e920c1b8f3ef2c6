import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { tempFolder } from "@matchtable/testing/suite";

const BOTS = pathToFileURL(join(import.meta.dirname, "../../../packages/bots/src/index.ts"));

/** A folder with `mine.mts`, which plays as a built-in bot does after running `before` on its view. */
export function folderWithBot(before = "", game = "match-collect") {
  const folder = tempFolder();
  const source = `
    import { strategies } from "${BOTS}";
    export default {
      game: "${game}",
      create(setup: object) {
        const bot = strategies["${game}"].create(setup);
        let moves = 0;
        return { see: bot.see, choose(view) { moves++; ${before}; return bot.choose(view); } };
      },
    };`;
  writeFileSync(join(folder, "mine.mts"), source);
  return folder;
}

export const ILLEGAL = 'if (moves === 3) return { type: "discard", card: "nonsense" }';

/** The view and the file that a fault's report names. */
export function reported(stderr: string, folder: string) {
  return {
    view: JSON.parse(/^View: (.*)$/m.exec(stderr)[1]),
    replay: join(folder, /^Replay: (.*)$/m.exec(stderr)[1]),
  };
}
