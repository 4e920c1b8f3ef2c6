import { i18n, type Messages } from "@lingui/core";
import { effect, type ReadonlySignal } from "@preact/signals";
import { reloadOnce } from "../reload-once.ts";
import { direction, intlLocaleOf, language, PSEUDO_LANGUAGE, wantedLanguage } from "./language.ts";

/** Every `LANGUAGE/PART.po`, compiled at build time. `lingui.config.ts` says which source belongs to which part. */
const CATALOGUES = import.meta.glob<Messages>("./*/*.po", { base: "../../locales", import: "messages" });

const partsInUse = new Set<string>();

// Whatever has drawn a message has thereby read `language`, and so is drawn again when that changes.
const translate = i18n._.bind(i18n) as (...message: unknown[]) => string;
i18n._ = (...message: unknown[]): string => language.value && translate(...message);

async function messagesOf(tag: string, part: string): Promise<Messages> {
  if (tag === PSEUDO_LANGUAGE)
    return (await import("./pseudo-language.ts")).inPseudoLanguage(await messagesOf("en", part));
  const load = CATALOGUES[`./${tag}/${part}.po`];
  if (!load) throw new Error(`locales/${tag}/${part}.po is missing. Run "npm run messages".`);
  return load();
}

/** The page keeps its language until every part in use has arrived in the wanted one. */
async function showWantedLanguage(): Promise<void> {
  const tag = wantedLanguage.peek();
  const parts = [...partsInUse];
  const loaded = await Promise.all(parts.map((part) => messagesOf(tag, part)));
  if (tag !== wantedLanguage.peek() || parts.length < partsInUse.size) return showWantedLanguage();
  for (const messages of loaded) i18n.load(tag, messages);
  i18n.activate(tag, intlLocaleOf(tag));
  language.value = tag;
}

/** The build leaves only ids in the code, so a part's catalogue must be loaded before that part shows any text. */
export function loadCatalogue(part: string): Promise<void> {
  partsInUse.add(part);
  return showWantedLanguage();
}

/** Shows the page in whichever language `choice` holds. It changes in place, so that nobody leaves their table. */
export function followLanguage(choice: ReadonlySignal<string>): void {
  choice.subscribe((tag) => {
    wantedLanguage.value = tag;
    showWantedLanguage().catch(reloadOnce);
  });
  effect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dir = direction.value;
  });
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
