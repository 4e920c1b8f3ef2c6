import type { VNode } from "preact";
import { shell } from "../messages/shell.ts";
import { Button } from "./button.tsx";
import "./loading.css";

export function Waiting({ text = shell.loading }: { readonly text?: string }): VNode {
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
      {shell.reload}
    </Button>
  );
}

/** A browser remembers a failed import, so only a reload fetches it again. */
export function LoadFailed(): VNode {
  return (
    <div class="stack load-failed">
      <p role="alert">{shell.loadFailed}</p>
      <ReloadButton />
    </div>
  );
}
