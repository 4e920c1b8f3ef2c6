import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Problem, submitted } from "../../kit/index.ts";
import { typeInLatin } from "../../kit/latin-keys.ts";
import { PASTE_LENGTH, tableIn } from "../../session/pasted-code.ts";
import { codeHidden } from "../../session/preferences.ts";
import { openTable } from "../../session/route.ts";
import "./code-form.css";

export function CodeForm(): VNode {
  const [wrong, setWrong] = useState(false);

  function join(event: SubmitEvent): void {
    const link = tableIn(submitted(event, "code"));
    if (link) openTable({ ...link, byPrivateLink: link.token !== undefined });
    else setWrong(true);
  }

  return (
    <form class="code-form" onSubmit={join}>
      <label class="control-label" for="code">
        {t`Have a table code?`}
      </label>
      <input
        id="code"
        name="code"
        class={codeHidden.value ? "input code-masked" : "input"}
        maxLength={PASTE_LENGTH}
        autocorrect="off"
        placeholder={t`Six letters`}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        // Phones give Latin letters for an address, whatever their language.
        inputMode="url"
        onKeyDown={typeInLatin}
        enterKeyHint="go"
        aria-invalid={wrong}
        onInput={() => setWrong(false)}
      />
      <Button kind="primary" size="large" type="submit">
        {t({ message: "Join", context: "button" })}
      </Button>
      <Problem text={wrong && t`A code is six letters, with no vowels. Check it and try again.`} />
    </form>
  );
}
