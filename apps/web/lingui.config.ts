import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { defineConfig } from "@lingui/cli";
import { extractor } from "@lingui/cli/api";
import { formatter } from "@lingui/format-po";
import { IN_EVERY_GAME } from "../../packages/rules/src/refusals.ts";

const here = (path: string): string => join(import.meta.dirname, path);
const packages = (path: string): string => here(`../../packages/${path}`);

function foldersIn(path: string): string[] {
  const entries = readdirSync(here(path), { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

/** Home shows a game's listing, so that is left to the shell. */
function sourceOfGame(game: string): string[] {
  const names = readdirSync(here(`src/games/${game}`)).filter((name) => !name.startsWith("listing."));
  return [
    ...names.map((name) => here(`src/games/${game}/${name}`)),
    packages(`rules/src/${game}/refusals.ts`),
  ];
}

/** The source of each part that loads on demand. All other text is in the shell, which every page loads. */
const PARTS: Readonly<Record<string, string[]>> = {
  table: [
    here("src/stage/**"),
    here(
      "src/features/{chat,deal-check,frame,invitation,lobby,notifications,people,playback,result,rewind}/**",
    ),
    here("src/pages/{table,replay,practice,matches}/**"),
  ],
  admin: [here("src/pages/admin/**")],
  party: [here("src/pages/party/**")],
  packs: [
    here("src/{features/packs,features/report,pages/pack}/**"),
    packages("packs/src/reader/notices.ts"),
  ],
  ...Object.fromEntries(foldersIn("src/games").map((game) => [game, sourceOfGame(game)])),
};

/** The packages write each sentence once, under a key. The key makes its id here. */
const keyedSentences: typeof extractor = {
  match: (file) => file.startsWith(packages("")),
  async extract(file, _code, found) {
    const { refusal, NOTICES } = await import(pathToFileURL(file).href);
    const sentences: Readonly<Record<string, string>> = NOTICES ?? refusal.sentences;
    const inShellAlready = (key: string): boolean =>
      key in IN_EVERY_GAME && file !== packages("rules/src/refusals.ts");
    for (const [key, message] of Object.entries(sentences)) {
      if (message.includes("{detail}") || inShellAlready(key)) continue;
      // With an id for its msgid, only the comment shows a translator the English.
      found({ id: `${NOTICES ? "pack" : "refusal"}.${key}`, message, comment: message, origin: [file, 1] });
    }
  },
};

export default defineConfig({
  sourceLocale: "en",
  locales: foldersIn("locales"),
  format: formatter({ lineNumbers: false }),
  extractors: [keyedSentences, extractor],
  catalogs: [
    {
      path: here("locales/{locale}/shell"),
      include: [here("src"), packages("*/src/refusals.ts")],
      exclude: Object.values(PARTS).flat(),
    },
    ...Object.entries(PARTS).map(([part, include]) => ({ path: here(`locales/{locale}/${part}`), include })),
  ],
});
