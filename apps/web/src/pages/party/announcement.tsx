import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import megaphone from "~icons/lucide/megaphone";
import { announcementText } from "../../features/page/server-news.tsx";
import { named, withNames } from "../../i18n/index.ts";
import { AnnouncementField } from "../../kit/announcement-field.tsx";
import { Button, Dialog, Icon, submitted } from "../../kit/index.ts";
import { serverInfo } from "../../session/server.ts";
import { Notice } from "../table/notices/notice.tsx";
import type { WithParty } from "./party-session.ts";

/** The party's code and the announcement's number. */
const dismissed = signal("");

/** Lies over a table until it has been read. */
export function AnnouncementNotice({ party }: WithParty): VNode | null {
  const { code, announcement } = party.info.value;
  const id = `${code} ${announcement?.seq}`;
  const dismiss = (): void => {
    dismissed.value = id;
  };
  if (!announcement || dismissed.value === id) return null;
  return (
    <Notice
      lead={<Icon svg={megaphone} />}
      text={t`The organiser says: ${{ text: named(announcement.text) }}`}
    >
      <Button onClick={dismiss}>{t`Got it`}</Button>
    </Notice>
  );
}

export function AnnouncementBanner({ party }: WithParty): VNode {
  const { announcement, serverAnnouncement } = party.info.value;
  return (
    <>
      <div class="party-announcement paper" role="status">
        {serverAnnouncement && (
          <>
            <Icon svg={megaphone} />
            <span>{withNames(announcementText(serverAnnouncement))}</span>
          </>
        )}
      </div>
      <div class="party-announcement paper" role="status">
        {announcement && (
          <>
            <Icon svg={megaphone} label={t`From the organiser`} />
            <bdi>{announcement.text}</bdi>
          </>
        )}
      </div>
    </>
  );
}

export function SpeakToAll({ party }: WithParty): VNode {
  const [open, setOpen] = useState(false);
  async function say(text: string | undefined): Promise<void> {
    if ((await party.send({ type: "announce", text })).ok) setOpen(false);
  }
  return (
    <>
      <Button icon={megaphone} onClick={() => setOpen(true)}>{t`Tell all`}</Button>
      {open && (
        <Dialog title={t`Tell everyone`} onClose={() => setOpen(false)}>
          <form class="stack" onSubmit={(event) => say(submitted(event, "text").trim())}>
            <AnnouncementField label={t`Message`} maxLength={serverInfo.value?.limits.chatLength} autofocus />
            <p class="hint">{t`It is shown on every screen and the projector, until the next round starts.`}</p>
            <Button kind="primary" type="submit">{t`Show it to everyone`}</Button>
            {party.info.value.announcement && (
              <Button onClick={() => say(undefined)}>{t`Take the last message down`}</Button>
            )}
          </form>
        </Dialog>
      )}
    </>
  );
}
