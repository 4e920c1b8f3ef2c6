import { t } from "@lingui/core/macro";
import type { Ending } from "@matchtable/client";
import type { VNode } from "preact";
import { ClosedPage } from "../../features/page/closed-page.tsx";
import type { MessagePageProps } from "../../features/page/message-page.tsx";
import { MessagePage, WaitingPage } from "../../features/page/message-page.tsx";
import { PlaceLostPage } from "../../features/page/removed-page.tsx";
import { refusalText } from "../../i18n/index.ts";
import type { JoinedTable } from "../../session/joined-table.ts";
import { Session, type WithSession } from "../../session/session.ts";
import { useAddress } from "../../session/use-saved-table.ts";
import { useSession } from "../../session/use-session.ts";
import { LiveTable } from "./live-table.tsx";
import { OnToParty } from "./on-to-party.tsx";

export function TablePage({ joined }: { readonly joined: JoinedTable }): VNode {
  const { value: session, error } = useSession(() => Session.open(joined), joined);
  useAddress(joined);

  if (error)
    return (
      <MessagePage
        title={t`Could not reach the table`}
        text={t`The server answers, but no live connection could be opened. A proxy may be blocking WebSockets.`}
        action={t`Try again`}
      />
    );
  if (!session) return <WaitingPage text={t`Finding the table…`} />;
  return <OpenTable session={session} watching={joined.watching ?? false} />;
}

/** The table, or why it can no longer be shown. */
export function OpenTable({ session, watching }: WithSession & { readonly watching: boolean }): VNode {
  const ending = session.ending.value;
  if (ending?.code === "removed" || ending?.code === "bad-token")
    return <PlaceLostPage code={session.client.code} />;
  if (ending?.code === "table-closed") return <ClosedPage replay={session.table.value.state.replay} />;
  if (ending && ending.code !== "closed") return <MessagePage {...explainEnding(ending)} />;
  const { suspended, becameParty } = session.table.value.state;
  if (becameParty) return <OnToParty session={session} party={becameParty} watching={watching} />;
  if (suspended)
    return (
      <MessagePage
        title={t`This table is suspended`}
        text={t`The server met a fault here and stopped the table. Every move is kept, and whoever runs the server can find the cause in its log. Other tables are not affected.`}
      />
    );
  return <LiveTable session={session} watching={watching} />;
}

function explainEnding(ending: Ending): MessagePageProps {
  switch (ending.code) {
    case "spectators-off":
      return {
        title: t`Watching has ended`,
        text: t`The host has turned spectators off.`,
        action: t`Look again`,
      };
    case "too-many-tabs":
      return {
        title: t`This seat is open elsewhere`,
        text: t`It is open in too many tabs, so this one has stopped following the game.`,
        action: t`Use this tab`,
      };
    case "no-such-table":
      return { title: t`This table is gone`, text: t`Whoever runs this server has erased it.` };
    default:
      return { title: t`This table has closed to you`, text: refusalText(ending), action: t`Look again` };
  }
}
