import { msg, t } from "@lingui/core/macro";
import type { TableSummary } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { GAMES } from "../../games/registry.ts";
import { formatDuration } from "../../i18n/durations.ts";
import { andList, isolated } from "../../i18n/index.ts";
import { forgetTable, type SavedTable, updateTable } from "../../session/saved-tables.ts";
import { api } from "../../session/server.ts";
import { isEmpty, isNoSuchTable, LOOK_AGAIN_MS } from "../../session/table-summary.ts";
import { usePolled } from "../../session/use-polled.ts";
import { ReturnRow } from "./return-row.tsx";

const STATUSES = { lobby: msg`In the lobby`, playing: msg`In play`, finished: msg`Finished` };

/** A look at a slow table costs the server little, and its turn can pass while nobody is there. */
const EMPTY_TABLE_MS = { live: 60_000, slow: 15_000 };

async function lookUp({ code, token, finished }: SavedTable): Promise<TableSummary> {
  try {
    const table = await api.table(code, token);
    // A slow match may end while this person is away, so it stays listed until they have seen the result.
    updateTable(token, {
      finished: table.status === "finished" && (finished || !table.slow),
      slow: table.slow || undefined,
    });
    return table;
  } catch (error) {
    if (isNoSuchTable(error)) forgetTable(token);
    throw error;
  }
}

function isYourTurn({ awaiting, seat }: TableSummary): boolean {
  return seat !== undefined && awaiting.includes(seat);
}

function statusOf(table: TableSummary): VNode | string {
  if (!isYourTurn(table)) return table.paused ? t`Paused` : t(STATUSES[table.status]);
  const time = table.dueAt && formatDuration((table.dueAt - Date.now()) / 1000);
  return <b class="your-turn">{time ? t`Your turn, ${time} left` : t`Your turn`}</b>;
}

interface UnfinishedTableProps {
  readonly saved: SavedTable;
  /** Given the time by which the person must move, which is far off without a clock, or undefined if it is not their turn. */
  onTurn(dueAt: number | undefined): void;
}

/** A row that follows its table by itself, so that one which cannot be looked up hides no other. */
export function UnfinishedTable({ saved, onTurn }: UnfinishedTableProps): VNode | null {
  const { value: table, error } = usePolled(
    () => lookUp(saved),
    ({ value }) => (value && isEmpty(value) ? EMPTY_TABLE_MS[value.slow ? "slow" : "live"] : LOOK_AGAIN_MS),
  );
  const dueAt = table && isYourTurn(table) ? (table.dueAt ?? Number.MAX_SAFE_INTEGER) : undefined;
  useLayoutEffect(() => onTurn(dueAt), [dueAt]);
  if (table ? saved.finished : !error) return null;
  const listing = table && GAMES[table.game];
  return (
    <ReturnRow
      saved={saved}
      listing={listing}
      title={listing ? listing.title() : t`Your table`}
      hideLabel={listing ? t`Hide this ${{ game: listing.title() }} table` : t`Hide this table`}
      hiddenText={t`Hidden. You keep the seat, and the invitation still leads to it.`}
      onToggle={() => updateTable(saved.token, { hidden: !saved.hidden })}
    >
      {table && !error && (
        <>
          {statusOf(table)} ·{" "}
          <span translate={false}>{andList(table.seats.map(({ name }) => isolated(name)))}</span>
        </>
      )}
    </ReturnRow>
  );
}
