import { msg, t } from "@lingui/core/macro";
import type { TableSummary } from "@matchtable/protocol";
import type { VNode } from "preact";
import undo from "~icons/lucide/undo-2";
import cross from "~icons/lucide/x";
import { Logo } from "../../features/page/message-page.tsx";
import { GAMES } from "../../games/registry.ts";
import { andList } from "../../i18n/index.ts";
import { Button } from "../../kit/index.ts";
import { codeHidden } from "../../session/preferences.ts";
import { addressOf, openTable } from "../../session/route.ts";
import { forgetTable, type SavedTable, updateTable } from "../../session/saved-tables.ts";
import { api } from "../../session/server.ts";
import { isEmpty, isNoSuchTable, LOOK_AGAIN_MS } from "../../session/table-summary.ts";
import { usePolled } from "../../session/use-polled.ts";
import { Emblem } from "../../stage/emblem.tsx";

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
  const { code, token, hidden } = saved;
  const { value: table, error } = usePolled(
    () => lookUp(saved),
    ({ value }) => (value && isEmpty(value) ? EMPTY_TABLE_MS : LOOK_AGAIN_MS),
  );
  if (table ? table.status === "finished" : !error) return null;
  const listing = table && GAMES[table.game];
  const hide = listing ? t`Hide this ${{ game: listing.title() }} table` : t`Hide this table`;
  const toggle = (): void => updateTable(token, { hidden: !hidden });

  function open(event: MouseEvent): void {
    // A link that shows its code can also be opened in a new tab.
    if (!codeHidden.peek() && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    openTable({ code, token });
  }

  return (
    <li class={hidden ? "unfinished-hidden" : ""}>
      {hidden ? (
        <p
          class="hint"
          role="status"
        >{t`Hidden. You keep the seat, and the invitation still leads to it.`}</p>
      ) : (
        <a href={addressOf({ code })} onClick={open}>
          {listing ? <Emblem listing={listing} /> : <Logo />}
          <strong>
            {listing ? listing.title() : t`Your table`}{" "}
            {!codeHidden.value && <small translate={false}>{code}</small>}
          </strong>
          {table && !error ? (
            <span class="hint">
              {table.paused ? t`Paused` : t(STATUSES[table.status])} ·{" "}
              <bdi translate={false}>{andList(table.seats.map(({ name }) => name))}</bdi>
            </span>
          ) : (
            <span class="hint problem">{t`No answer. Trying again…`}</span>
          )}
        </a>
      )}
      {/* One button for both, so that it keeps the focus. */}
      <Button
        kind="quiet"
        class={hidden ? "" : "button-icon"}
        icon={hidden ? undo : cross}
        aria-label={hidden ? undefined : hide}
        onClick={toggle}
      >
        {hidden && t`Undo`}
      </Button>
    </li>
  );
}
