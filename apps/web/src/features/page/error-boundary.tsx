import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { LoadFailed, ReloadButton } from "../../kit/index.ts";
import { MessagePage } from "./message-page.tsx";

/** A page that throws offers a reload, which loses nothing, instead of freezing. */
export function ErrorBoundary({ children }: { readonly children: ComponentChildren }): VNode {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  if (!error) return <>{children}</>;
  return (
    <MessagePage title={t`Something went wrong`}>
      <p>{t`This page has stumbled. Your seat and your cards are safe on the server.`}</p>
      <ReloadButton />
    </MessagePage>
  );
}

export function LoadFailedPage(): VNode {
  return (
    <MessagePage title={t`Something went wrong`}>
      <LoadFailed />
    </MessagePage>
  );
}
