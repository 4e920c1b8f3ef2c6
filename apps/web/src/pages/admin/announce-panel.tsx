import { t } from "@lingui/core/macro";
import { ADMIN_LIMITS } from "@matchtable/protocol/admin-limits";
import type { VNode } from "preact";
import megaphone from "~icons/lucide/megaphone";
import { AnnouncementField } from "../../kit/announcement-field.tsx";
import { Button, Problem, submitted, Verbatim } from "../../kit/index.ts";
import { formatMoment } from "./units.ts";
import { type PanelProps, useAction } from "./use-action.ts";

export function AnnouncePanel({ admin, health: { announcement }, onChange }: PanelProps): VNode {
  const { busy, problem, run } = useAction(onChange);

  function announce(event: SubmitEvent): void {
    const text = submitted(event, "text");
    void run(async () => {
      await admin.announce({ text });
      (event.target as HTMLFormElement).reset();
    });
  }

  return (
    <section class="panel stack">
      <h2>{t`Announce`}</h2>
      <form class="stack" onSubmit={announce}>
        <AnnouncementField label={t`Message`} maxLength={ADMIN_LIMITS.announcementLength} />
        <p class="hint">{t`Every table, party and projector shows it, for an hour or until the server restarts.`}</p>
        <Button kind="primary" type="submit" icon={megaphone} aria-disabled={busy}>
          {t`Show it to everyone`}
        </Button>
      </form>
      <Problem text={problem} />
      {announcement && (
        <div class="console-announced stack" role="status">
          <Verbatim>{announcement.text}</Verbatim>
          <p class="hint">{t`Shown until ${{ time: formatMoment(announcement.until) }}`}</p>
          <Button onClick={() => run(() => admin.withdrawAnnouncement())}>{t`Take it down`}</Button>
        </div>
      )}
    </section>
  );
}
