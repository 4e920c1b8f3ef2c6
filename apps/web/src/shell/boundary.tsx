import type { ComponentChildren, VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Button } from "../kit/index.ts";
import { shell } from "../messages/shell.ts";
import { Notice } from "./notice.tsx";

/** A page that throws offers a reload, which loses nothing, instead of freezing. */
export function Boundary({ children }: { readonly children: ComponentChildren }): VNode {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  if (!error) return <>{children}</>;
  return (
    <Notice title={shell.brokenTitle}>
      <p>{shell.broken}</p>
      <ReloadButton />
    </Notice>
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

export function LoadFailedPage(): VNode {
  return (
    <Notice title={shell.brokenTitle}>
      <LoadFailed />
    </Notice>
  );
}
