import type { Ending } from "@matchtable/client";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { MessagePage, WaitingPage } from "../../features/page/message-page.tsx";
import { Button, useLoaded } from "../../kit/index.ts";
import { door } from "../../messages/door.ts";
import { shell } from "../../messages/shell.ts";
import { table as tableText } from "../../messages/table.ts";
import type { JoinedTable } from "../../session/joined-table.ts";
import { revisit } from "../../session/route.ts";
import { Session } from "../../session/session.ts";
import { useAddress } from "../../session/use-saved-table.ts";
import { LiveTable } from "./live-table.tsx";

export function TablePage({ joined }: { readonly joined: JoinedTable }): VNode {
  const { value: session, error } = useSession(joined);
  useAddress(joined);

  if (error)
    return <TableUnavailable title={door.troubleTitle} text={tableText.noSocket} action={shell.tryAgain} />;
  if (!session) return <WaitingPage text={door.finding} />;
  const ending = session.ending.value;
  if (ending && ending.code !== "closed") return <TableUnavailable {...explainEnding(ending)} />;
  if (session.table.value.state.suspended) return <TableUnavailable {...tableText.suspended} />;
  return <LiveTable session={session} watching={joined.watching ?? false} />;
}

function useSession(joined: JoinedTable): { readonly value?: Session; readonly error?: unknown } {
  const opening = useMemo(() => Session.open(joined), [joined]);
  useEffect(
    () => () =>
      void opening.then(
        (session) => session.client.close(),
        () => {},
      ),
    [opening],
  );
  return useLoaded(() => opening, opening);
}

interface UnavailableProps {
  readonly title: string;
  readonly text: string;
  /** The label of a button that tries to join again. */
  readonly action?: string;
}

function explainEnding(ending: Ending): UnavailableProps {
  return tableText.farewells[ending.code] ?? { ...tableText.lost, text: shell.refusal(ending) };
}

function TableUnavailable({ title, text, action }: UnavailableProps): VNode {
  return (
    <MessagePage title={title}>
      <p>{text}</p>
      {action && (
        <Button kind="primary" onClick={revisit}>
          {action}
        </Button>
      )}
    </MessagePage>
  );
}
