import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ClosedPage } from "../../features/page/closed-page.tsx";
import { LoadFailedPage } from "../../features/page/error-boundary.tsx";
import { LazyPage } from "../../features/page/lazy-page.tsx";
import { MessagePage, WaitingPage } from "../../features/page/message-page.tsx";
import { RemovedPage } from "../../features/page/removed-page.tsx";
import { useLoaded } from "../../kit/index.ts";
import type { JoinedTable } from "../../session/joined-table.ts";
import { links, type TableRoute } from "../../session/route.ts";
import { fetchServerInfo, whyFailed } from "../../session/server.ts";
import { loadPartyPage } from "../party/load-party-page.ts";
import { loadTablePage } from "../table/load-table-page.ts";
import { followLink } from "./follow-link.ts";

/** Opens the table or party that a link names. It asks for a name only if this browser has not joined it yet. */
export function JoiningPage({ route }: { readonly route: TableRoute }): VNode {
  const [admitted, onJoined] = useState<JoinedTable>();
  const page = useLoaded(loadTablePage);
  // Fetched while the link is followed, so that home need not carry it.
  const door = useLoaded(() => import("./doorway.tsx"));
  const found = useLoaded(() => followLink(route));
  const joined = admitted ?? found.value?.joined;
  const { error, retry } = found;
  useEffect(fetchServerInfo, [joined]);

  if (page.error) return <LoadFailedPage />;
  if (error)
    return (
      <MessagePage
        title={t`Could not reach the table`}
        text={whyFailed(error)}
        action={t`Try again`}
        onAction={retry}
      />
    );
  if (joined && page.value) return <page.value.TablePage joined={joined} />;
  if (joined || !found.value) return <WaitingPage text={t`Finding the table…`} />;
  const { party } = found.value;
  if (party)
    return (
      <LazyPage load={loadPartyPage} parts={[]}>
        {({ PartyPage }) => <PartyPage code={party} route={route} />}
      </LazyPage>
    );
  if (found.value.closed) return <ClosedPage />;
  if (found.value.removed) return <RemovedPage />;
  if (found.value.table) {
    if (!door.value) return door.error ? <LoadFailedPage /> : <WaitingPage text={t`Finding the table…`} />;
    return <door.value.Doorway table={found.value.table} toWatch={route.watch} onJoined={onJoined} />;
  }
  return (
    <MessagePage title={t`No such table`}>
      <p>{t`No table has this code. It may be mistyped, or the table may have been cleared away.`}</p>
      <a class="button button-primary" href={links.home}>
        {t`Try another code`}
      </a>
    </MessagePage>
  );
}
