import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import globe from "~icons/lucide/languages";
import { LANGUAGES, language } from "../../i18n/index.ts";
import { Icon } from "../../kit/index.ts";
import { pickLanguage } from "../../session/language-choice.ts";

/** In the language itself, so that it can be found from a page that one cannot read. */
function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language", languageDisplay: "standard" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

export function LanguageField(): VNode {
  const id = useId();
  const choices = LANGUAGES.map((tag) => ({ tag, name: ownName(tag) }));
  choices.sort((one, other) => one.name.localeCompare(other.name, "en"));
  return (
    <div class="field">
      <label for={id}>
        <Icon svg={globe} /> {t`Language`}
      </label>
      <select
        id={id}
        class="input"
        translate={false}
        value={language.value}
        onChange={(event) => pickLanguage(event.currentTarget.value)}
      >
        {choices.map(({ tag, name }) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
      {language.value !== "en" && (
        <p class="hint">{t`This translation is model-written. To correct it or add a language, see docs/translating.md in Matchtable's source.`}</p>
      )}
    </div>
  );
}
