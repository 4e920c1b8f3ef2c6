import { plural, t } from "@lingui/core/macro";
import type { AdminApi } from "@matchtable/client/admin-api";
import type { ListedTable, TableList as Page, TableListQuery } from "@matchtable/protocol/admin";
import { ADMIN_LIMITS, LISTED_STATUSES } from "@matchtable/protocol/admin-limits";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import again from "~icons/lucide/refresh-cw";
import { commaList, named } from "../../i18n/index.ts";
import {
  Button,
  IconButton,
  Problem,
  Select,
  useLoaded,
  useTimeout,
  Verbatim,
  Waiting,
} from "../../kit/index.ts";
import { whyFailed } from "../../session/server.ts";
import { TableDialog } from "./table-dialog.tsx";
import { gameText, STATUSES, statusText } from "./table-facts.ts";
import { formatMoment } from "./units.ts";
import "./table-list.css";

const TYPING_MS = 300;
const NAMES_IN_A_ROW = 12;

function Row({ table, open }: { readonly table: ListedTable; open(code: string): void }): VNode {
  const { code, people, connected, lastUsed } = table;
  return (
    <li>
      <button type="button" class="listed-table" data-subject={code} onClick={() => open(code)}>
        <Verbatim class="listed-code">{code}</Verbatim>
        <span class="listed-game">{gameText(table)}</span>
        <span class="listed-status" data-live={connected > 0}>
          {statusText(table)}
        </span>
        <span class="listed-people" translate={false}>
          {commaList(people.slice(0, NAMES_IN_A_ROW).map(named))}
        </span>
        <span class="listed-use hint">
          {connected > 0
            ? plural(connected, { one: "# connected", other: "# connected" })
            : formatMoment(lastUsed)}
        </span>
      </button>
    </li>
  );
}

interface PagesProps {
  readonly admin: AdminApi;
  readonly query: TableListQuery;
  open(code: string): void;
}

/** One page of the list, and the pages after it as they are asked for. */
function Pages({ admin, query, open }: PagesProps): VNode | null {
  const { value: page, error } = useLoaded<Page>(() => admin.tables(query));
  const [more, setMore] = useState(false);
  if (!page) return error ? <Problem text={whyFailed(error)} /> : <Waiting />;
  if (page.tables.length === 0)
    return query.after ? null : <p class="hint" role="status">{t`No table or party was found.`}</p>;
  return (
    <>
      <ul class="listed-tables">
        {page.tables.map((table) => (
          <Row key={table.code} table={table} open={open} />
        ))}
      </ul>
      {more && <Pages admin={admin} query={{ ...query, after: page.next }} open={open} />}
      {page.next && !more && <Button onClick={() => setMore(true)}>{t`Show more`}</Button>}
    </>
  );
}

export function TableList({ admin }: { readonly admin: AdminApi }): VNode {
  const [typed, setTyped] = useState("");
  const [q, setQ] = useState("");
  const [status, setStatus] = useState<TableListQuery["status"]>();
  const [loads, setLoads] = useState(0);
  const [shown, show] = useState<string>();
  const reload = (): void => setLoads((count) => count + 1);
  useTimeout(() => setQ(typed), typed === q ? undefined : TYPING_MS, typed);

  return (
    <section class="panel stack">
      <div class="console-heading">
        <h2>{t`Tables and parties`}</h2>
        <IconButton icon={again} label={t`Refresh the list`} onClick={reload} />
      </div>
      <div class="console-search">
        <label class="field">
          {t`Code or name`}
          <input
            class="input"
            type="search"
            dir="auto"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            maxLength={ADMIN_LIMITS.searchLength}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Select
          label={t`Status`}
          value={status ?? "any"}
          choices={[
            { value: "any" as const, label: t({ message: "Any", context: "status" }) },
            ...LISTED_STATUSES.map((value) => ({ value, label: t(STATUSES[value]) })),
          ]}
          onChange={(value) => setStatus(value === "any" ? undefined : value)}
        />
      </div>
      <div class="listed-pages stack">
        <Pages key={`${loads} ${status} ${q}`} admin={admin} query={{ q, status }} open={show} />
      </div>
      {shown && <TableDialog key={shown} admin={admin} code={shown} show={show} onChange={reload} />}
    </section>
  );
}
