import type { Ending } from "@matchtable/client";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Arrival } from "../door/arrival.ts";
import { Button } from "../kit/index.ts";
import { door } from "../messages/door.ts";
import { shell } from "../messages/shell.ts";
import { table } from "../messages/table.ts";
import { Notice, WaitingPage } from "../shell/notice.tsx";
import { revisit } from "../shell/route.ts";
import { useLoaded } from "../shell/use-loaded.ts";
import { LiveTable } from "./live-table.tsx";
import { Session } from "./session.ts";
import { useAddress } from "./use-place.ts";

export function TablePage({ arrival }: { readonly arrival: Arrival }): VNode {
  const { value: session, error } = useSession(arrival);
  useAddress(arrival);

  if (error) return <Farewell title={door.troubleTitle} text={table.noSocket} action={shell.tryAgain} />;
  if (!session) return <WaitingPage text={door.finding} />;
  const ending = session.ending.value;
  if (ending && ending.code !== "closed") return <Farewell {...farewellFor(ending)} />;
  if (session.scene.value.state.suspended) return <Farewell {...table.suspended} />;
  return <LiveTable session={session} watching={arrival.watching ?? false} />;
}

function useSession(arrival: Arrival): { readonly value?: Session; readonly error?: unknown } {
  const opening = useMemo(() => Session.open(arrival), [arrival]);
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

interface FarewellProps {
  readonly title: string;
  readonly text: string;
  /** The label of a button that knocks again. */
  readonly action?: string;
}

function farewellFor(ending: Ending): FarewellProps {
  return table.farewells[ending.code] ?? { ...table.lost, text: shell.refusal(ending) };
}

function Farewell({ title, text, action }: FarewellProps): VNode {
  return (
    <Notice title={title}>
      <p>{text}</p>
      {action && (
        <Button kind="primary" onClick={revisit}>
          {action}
        </Button>
      )}
    </Notice>
  );
}
