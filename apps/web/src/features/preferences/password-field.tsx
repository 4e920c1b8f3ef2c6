import { t } from "@lingui/core/macro";
import type { VNode } from "preact";

export function PasswordField(): VNode {
  return (
    <>
      <label class="field">
        {t`Server password`}
        <input class="input" name="password" type="password" autocomplete="current-password" required />
      </label>
      <p class="hint">{t`This server's owner set a password for starting tables. Friends you invite need only the code.`}</p>
    </>
  );
}
