import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../kit/index.ts";
import { door } from "../messages/door.ts";
import { shell } from "../messages/shell.ts";
import { LoadFailedPage } from "../shell/boundary.tsx";
import { Notice, WaitingPage } from "../shell/notice.tsx";
import { links, type TableRoute } from "../shell/route.ts";
import { fetchServerInfo, whyFailed } from "../shell/server.ts";
import { useLoaded } from "../shell/use-loaded.ts";
import { approach } from "./approach.ts";
import { type Arrival, loadTablePage } from "./arrival.ts";
import { Door } from "./door.tsx";

/** From a link to a place at the table, through the door only if this browser has none yet. */
export function Entrance({ route }: { readonly route: TableRoute }): VNode {
  const [admitted, letIn] = useState<Arrival>();
  const page = useLoaded(loadTablePage);
  const found = useLoaded(() => approach(route));
  const arrival = admitted ?? found.value?.arrival;
  const { error, retry } = found;
  useEffect(fetchServerInfo, [arrival]);

  if (page.error) return <LoadFailedPage />;
  if (error)
    return (
      <Notice title={door.troubleTitle}>
        <p>{whyFailed(error)}</p>
        <Button kind="primary" onClick={retry}>
          {shell.tryAgain}
        </Button>
      </Notice>
    );
  if (arrival && page.value) return <page.value.TablePage arrival={arrival} />;
  if (arrival || !found.value) return <WaitingPage text={door.finding} />;
  if (found.value.table) return <Door table={found.value.table} toWatch={route.watch} letIn={letIn} />;
  return (
    <Notice title={door.missingTitle}>
      <p>{door.missing}</p>
      <a class="button button-primary" href={links.home}>
        {door.anotherCode}
      </a>
    </Notice>
  );
}
