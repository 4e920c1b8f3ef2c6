import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import cross from "~icons/lucide/x";
import { IconButton } from "../../kit/index.ts";

export function namesUnchecked(): string {
  return t`This file's moves and scores add up, but its names are not checked: anyone could have changed them.`;
}

export function FileNotice(): VNode | null {
  const [read, setRead] = useState(false);
  if (read) return null;
  return (
    <div class="viewer-notice paper">
      <p>{namesUnchecked()}</p>
      <IconButton icon={cross} label={t`Close`} onClick={() => setRead(true)} />
    </div>
  );
}
