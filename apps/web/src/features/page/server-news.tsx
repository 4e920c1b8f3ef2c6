import { t } from "@lingui/core/macro";
import type { ServerAnnouncement } from "@matchtable/protocol";
import type { VNode } from "preact";
import { named, withNames } from "../../i18n/index.ts";
import { refreshServerInfo, serverInfo } from "../../session/server.ts";
import { usePolled } from "../../session/use-polled.ts";
import "./server-news.css";

const LOOK_AGAIN_MS = 30_000;

export function announcementText({ text }: ServerAnnouncement): string {
  return t`From whoever runs this server: ${{ text: named(text) }}`;
}

/** For a page with no socket. It asks again only while there is news that may end. */
export function ServerNews(): VNode {
  usePolled(refreshServerInfo, () =>
    serverInfo.value?.announcement || serverInfo.value?.newTablesOff ? LOOK_AGAIN_MS : undefined,
  );
  const { announcement, newTablesOff } = serverInfo.value ?? {};
  return (
    <div class="server-news" role="status">
      {announcement && <p>{withNames(announcementText(announcement))}</p>}
      {newTablesOff && <p>{t`No new tables can be opened just now. You can still join one by its code.`}</p>}
    </div>
  );
}
