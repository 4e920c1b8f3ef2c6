import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { links } from "../../session/route.ts";
import { MessagePage } from "./message-page.tsx";

export function ClosedPage({ replay }: { readonly replay?: string }): VNode {
  return (
    <MessagePage
      title={t`This table is closed`}
      text={t`Whoever runs this server has closed it for everyone.`}
    >
      {replay && (
        <a class="button button-primary" href={links.replay(replay, 0, "spectator")}>
          {t`Watch the replay`}
        </a>
      )}
    </MessagePage>
  );
}
