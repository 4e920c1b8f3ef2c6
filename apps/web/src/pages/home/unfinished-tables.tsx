import { msg, t } from "@lingui/core/macro";
import { ApiError } from "@matchtable/client/api";
import type { TableSummary } from "@matchtable/protocol";
import type { VNode } from "preact";
import cross from "~icons/lucide/x";
import { GAMES } from "../../games/registry.ts";
import { andList } from "../../i18n/index.ts";
import { IconButton, useLoaded } from "../../kit/index.ts";
import { codeHidden } from "../../session/preferences.ts";
import { links } from "../../session/route.ts";
import { forgetTable, type SavedTable, savedTables, saveTable } from "../../session/saved-tables.ts";
import { api } from "../../session/server.ts";
import { Emblem } from "../../stage/emblem.tsx";
import "./unfinished-tables.css";

const STATUSES = { lobby: msg`In the lobby`, playing: msg`In play`, finished: msg`Finished` };

const LISTED = 6;

interface Entry {
  readonly saved: SavedTable;
  readonly table: TableSummary;
}

async function lookUp(saved: SavedTable): Promise<readonly Entry[]> {
  try {
    const table = await api.table(saved.code);
    if (table.status !== "finished") return [{ saved, table }];
    saveTable({ ...saved, finished: true });
  } catch (error) {
    if (error instanceof ApiError && error.status === 404 && !error.passing) forgetTable(saved.token);
  }
  return [];
}

export function UnfinishedTables(): VNode | null {
  const open = savedTables.value.filter((saved) => !saved.finished && !saved.watching);
  const { value } = useLoaded(() => Promise.all(open.slice(0, LISTED).map(lookUp)));
  const entries = value?.flat().filter(({ saved }) => open.some(({ token }) => token === saved.token));
  if (!entries?.length) return null;

  return (
    <section class="unfinished stack" aria-labelledby="unfinished">
      <h2 id="unfinished">{t`Your unfinished tables`}</h2>
      <ul class="unfinished-list">
        {entries.map(({ saved, table }) => (
          <li key={saved.token}>
            <a href={links.table(saved.code)}>
              <Emblem listing={GAMES[table.game]} />
              <strong>
                {GAMES[table.game].title()} {!codeHidden.value && <small>{saved.code}</small>}
              </strong>
              <span class="hint">
                {t(STATUSES[table.status])} · <bdi>{andList(table.seats.map(({ name }) => name))}</bdi>
              </span>
            </a>
            <IconButton
              icon={cross}
              label={t`Forget this ${{ game: GAMES[table.game].title() }} table`}
              onClick={() => forgetTable(saved.token)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
