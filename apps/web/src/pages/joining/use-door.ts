import { ApiError } from "@matchtable/client/api";
import type { TableSummary } from "@matchtable/protocol";
import { useEffect, useRef, useState } from "preact/hooks";
import { claimPlace, joinTable, suspectRemoval } from "../../session/admission.ts";
import type { JoinedTable } from "../../session/joined-table.ts";
import { revisit } from "../../session/route.ts";
import { api, whyFailed } from "../../session/server.ts";
import { isEmpty, isNoSuchTable, LOOK_AGAIN_MS } from "../../session/table-summary.ts";
import { usePolled } from "../../session/use-polled.ts";
import { loadTablePage } from "../table/load-table-page.ts";
import { mayWatch, obstacleAt } from "./obstacles.ts";

const EMPTY_TABLE_MS = 10_000;

/** A table as it is seen from outside, and the way in. */
export interface Door {
  /** Kept up to date. */
  readonly table: TableSummary;
  readonly busy: boolean;
  readonly problem: string | undefined;
  enter(name: string, watching: boolean): Promise<void>;
}

const accessTo = (table: TableSummary): string => `${obstacleAt(table)} ${mayWatch(table)}`;

export function useDoor(first: TableSummary, onJoined: (joined: JoinedTable) => void): Door {
  const { code } = first;
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ readonly error: unknown; readonly access: string }>();
  /** The last request to join had no answer, so it may have taken a place. */
  const unanswered = useRef(false);

  async function look(): Promise<TableSummary> {
    const joined = unanswered.current && (await claimPlace("form", code));
    unanswered.current = false;
    if (joined) onJoined(joined);
    return api.table(code);
  }

  const polled = usePolled(look, ({ value }) => (value && isEmpty(value) ? EMPTY_TABLE_MS : LOOK_AGAIN_MS));
  const table = polled.value ?? first;
  const gone = isNoSuchTable(polled.error) || table.party !== undefined || table.closed;
  useEffect(() => {
    if (gone) revisit();
  }, [gone]);

  async function enter(name: string, watching: boolean): Promise<void> {
    if (busy) return;
    setBusy(true);
    setFailure(undefined);
    try {
      await loadTablePage();
      onJoined(await joinTable("form", code, name, watching));
    } catch (error) {
      if (error instanceof ApiError && error.code === "removed") {
        suspectRemoval(code);
        return revisit();
      }
      unanswered.current = error instanceof ApiError && error.passing;
      setFailure({ error, access: accessTo(table) });
      setBusy(false);
      polled.refresh();
    }
  }

  // Where the table has changed since, as when its last seat went while the name was typed, the heading says more.
  const error = failure?.access === accessTo(table) ? failure.error : undefined;
  const problem = error ? whyFailed(error) : polled.error ? whyFailed(polled.error) : undefined;
  return { table, busy, problem, enter };
}
