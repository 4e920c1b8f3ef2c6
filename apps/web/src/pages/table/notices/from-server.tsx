import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import megaphone from "~icons/lucide/megaphone";
import { announcementText } from "../../../features/page/server-news.tsx";
import { Button, Icon, persisted, useTimeout } from "../../../kit/index.ts";
import type { WithSession } from "../../../session/session.ts";
import { Notice } from "./notice.tsx";

/** Long enough to read on a television, which nobody can tap. */
const SPECTATOR_MS = 60_000;

const read = persisted("announcement-read", "");

export function FromServer({ session }: WithSession): VNode | null {
  const { state, seat, isHost } = session.table.value;
  const news = state.serverAnnouncement?.id === read.value ? undefined : state.serverAnnouncement;
  const dismiss = (): void => {
    read.value = news?.id ?? "";
  };
  useTimeout(dismiss, news && seat === undefined && !isHost ? SPECTATOR_MS : undefined, news?.id);
  if (!news) return null;
  return (
    <Notice lead={<Icon svg={megaphone} />} text={announcementText(news)}>
      <Button onClick={dismiss}>{t`Got it`}</Button>
    </Notice>
  );
}
