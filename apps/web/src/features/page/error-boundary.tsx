import type { ComponentChildren, VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { LoadFailed, ReloadButton } from "../../kit/index.ts";
import { shell } from "../../messages/shell.ts";
import { MessagePage } from "./message-page.tsx";

/** A page that throws offers a reload, which loses nothing, instead of freezing. */
export function ErrorBoundary({ children }: { readonly children: ComponentChildren }): VNode {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  if (!error) return <>{children}</>;
  return (
    <MessagePage title={shell.brokenTitle}>
      <p>{shell.broken}</p>
      <ReloadButton />
    </MessagePage>
  );
}

export function LoadFailedPage(): VNode {
  return (
    <MessagePage title={shell.brokenTitle}>
      <LoadFailed />
    </MessagePage>
  );
}
