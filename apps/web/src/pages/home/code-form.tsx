import { t } from "@lingui/core/macro";
import { parseCode } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Problem, submitted } from "../../kit/index.ts";
import { go, links } from "../../session/route.ts";
import "./code-form.css";

export function CodeForm(): VNode {
  const [wrong, setWrong] = useState(false);

  function join(event: SubmitEvent): void {
    // People paste the whole invitation as often as they type its code.
    const code = parseCode(submitted(event, "code").split("/").at(-1) ?? "");
    if (code) go(links.table(code));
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
        class="input"
        placeholder={t`Six letters`}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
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
