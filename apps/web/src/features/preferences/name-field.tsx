import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { savedName } from "../../session/preferences.ts";
import { serverInfo } from "../../session/server.ts";

interface NameFieldProps {
  readonly label?: string;
  readonly initial?: string;
  readonly required?: boolean;
}

export function NameField({
  label = t`Your name`,
  initial = savedName.peek(),
  required = true,
}: NameFieldProps): VNode {
  return (
    <label class="field">
      {label}
      <input
        class="input"
        name="name"
        dir="auto"
        defaultValue={initial}
        required={required}
        pattern={required ? ".*\\S.*" : undefined}
        maxLength={serverInfo.value?.limits.nameLength}
        autocomplete="nickname"
        enterKeyHint="go"
        autofocus={!initial}
      />
    </label>
  );
}
