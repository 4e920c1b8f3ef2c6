import { t } from "@lingui/core/macro";
import type { TableSnapshot } from "@matchtable/protocol";
import type { VNode } from "preact";
import bars from "~icons/lucide/pause";
import { named } from "../../../i18n/index.ts";
import { Icon } from "../../../kit/index.ts";
import { hostIsAway, personAt } from "../../../session/people.ts";
import type { WithSession } from "../../../session/session.ts";
import { PauseOrResume } from "../match-controls.tsx";
import { Notice } from "./notice.tsx";

function whoPaused(state: TableSnapshot, member: string): string {
  const by = state.pause?.by;
  if (by === undefined) return t`The table paused itself, because only the turn clock was playing.`;
  return by === personAt(state, member)?.name
    ? t`You paused the match.`
    : t`${{ name: named(by) }} paused the match.`;
}

export function Pause({ session }: WithSession): VNode {
  const { state } = session.table.value;
  const heading = (
    <h2>
      <Icon svg={bars} /> {t`Paused`}
    </h2>
  );
  return (
    <Notice class="notice-pause" lead={heading} text={whoPaused(state, session.client.member)}>
      {!state.party && hostIsAway(state) && (
        <p class="hint">{t`Only the host can resume it, and they are away.`}</p>
      )}
      <PauseOrResume session={session} />
    </Notice>
  );
}
