import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useLoaded } from "../../kit/index.ts";
import { isRemoved, suspectRemoval } from "../../session/admission.ts";
import { MessagePage, WaitingPage } from "./message-page.tsx";

export function RemovedPage(): VNode {
  return (
    <MessagePage
      title={t`You are no longer at this table`}
      text={t`The host removed you. Only the host can let you back in.`}
      action={t`Look again`}
    />
  );
}

/** A socket is closed in the same way for someone who was removed and someone who left, so this asks the table which. */
export function PlaceLostPage({ code }: { readonly code: string }): VNode {
  const { value: removed, error } = useLoaded(() => {
    suspectRemoval(code);
    return isRemoved(code);
  });
  if (removed) return <RemovedPage />;
  if (removed === undefined && !error) return <WaitingPage />;
  return (
    <MessagePage
      title={t`You are no longer at this table`}
      text={t`You left it in another tab or on another device, or the host took this browser's place away.`}
      action={t`Look again`}
    />
  );
}
