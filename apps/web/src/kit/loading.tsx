import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { Button } from "./button.tsx";
import "./loading.css";

export function Waiting({ text = t`One moment…` }: { readonly text?: string }): VNode {
  return (
    <p class="waiting" role="status">
      <span class="waiting-cards" aria-hidden="true">
        <span />
        <span />
        <span />
      </span>
      {text}
    </p>
  );
}

export function ReloadButton(): VNode {
  return (
    <Button kind="primary" onClick={() => location.reload()}>
      {t`Reload`}
    </Button>
  );
}

/** A browser remembers a failed import, so only a reload fetches it again. */
export function LoadFailed(): VNode {
  return (
    <div class="stack load-failed">
      <p role="alert">{t`This part of the page could not be loaded.`}</p>
      <ReloadButton />
    </div>
  );
}
