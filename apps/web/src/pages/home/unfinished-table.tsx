import { msg, t } from "@lingui/core/macro";
import type { TableSummary } from "@matchtable/protocol";
import type { VNode } from "preact";
import { GAMES } from "../../games/registry.ts";
import { andList } from "../../i18n/index.ts";
import { forgetTable, type SavedTable, updateTable } from "../../session/saved-tables.ts";
import { api } from "../../session/server.ts";
import { isEmpty, isNoSuchTable, LOOK_AGAIN_MS } from "../../session/table-summary.ts";
import { usePolled } from "../../session/use-polled.ts";
import { ReturnRow } from "./return-row.tsx";

const STATUSES = { lobby: msg`In the lobby`, playing: msg`In play`, finished: msg`Finished` };

const EMPTY_TABLE_MS = 60_000;

async function lookUp({ code, token }: SavedTable): Promise<TableSummary> {
  try {
    const table = await api.table(code);
    updateTable(token, { finished: table.status === "finished" });
    return table;
  } catch (error) {
    if (isNoSuchTable(error)) forgetTable(token);
    throw error;
  }
}

/** A row that follows its table by itself, so that one which cannot be looked up hides no other. */
export function UnfinishedTable({ saved }: { readonly saved: SavedTable }): VNode | null {
  const { value: table, error } = usePolled(
    () => lookUp(saved),
    ({ value }) => (value && isEmpty(value) ? EMPTY_TABLE_MS : LOOK_AGAIN_MS),
  );
  if (table ? table.status === "finished" : !error) return null;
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
          {table.paused ? t`Paused` : t(STATUSES[table.status])} ·{" "}
          <bdi translate={false}>{andList(table.seats.map(({ name }) => name))}</bdi>
        </>
      )}
    </ReturnRow>
  );
}
