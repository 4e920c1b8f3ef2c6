import { i18n, type Messages } from "@lingui/core";
import { reloadOnce } from "../reload-once.ts";

/** Every `LANGUAGE/PART.po`, compiled at build time. `lingui.config.ts` says which source belongs to which part. */
const CATALOGUES = import.meta.glob<Messages>("./*/*.po", { base: "../../locales", import: "messages" });

/** The first wanted language that is on offer, in any of its regions, or else English. */
export function chooseLanguage(wanted: readonly string[], offered: readonly string[]): string {
  const base = (tag: string): string | undefined => tag.split("-")[0];
  const fits = wanted.flatMap((tag) => [
    ...offered.filter((offer) => offer === tag),
    ...offered.filter((offer) => base(offer) === base(tag)),
  ]);
  return fits[0] ?? "en";
}

const language = chooseLanguage(
  navigator.languages,
  Object.keys(CATALOGUES).map((path) => path.split("/")[1] as string),
);

/** The build leaves only ids in the code, so a part's catalogue must be loaded before that part shows any text. */
export async function loadCatalogue(part: string): Promise<void> {
  const load = CATALOGUES[`./${language}/${part}.po`];
  if (!load) throw new Error(`locales/${language}/${part}.po is missing. Run "npm run messages".`);
  i18n.load(language, await load());
  i18n.activate(language);
}

/** For code that loads on demand: `withCatalogues(import("./page.tsx"), "table")`. */
export async function withCatalogues<Module>(code: Promise<Module>, ...parts: string[]): Promise<Module> {
  try {
    const [module] = await Promise.all([code, ...parts.map(loadCatalogue)]);
    return module;
  } catch (error) {
    // The caller shows a failure only if no reload is on its way.
    await reloadOnce();
    throw error;
  }
}
