import { msg, plural, t } from "@lingui/core/macro";
import type { SeatProgress, TableProgress } from "@matchtable/protocol/party";
import type { VNode } from "preact";
import robot from "~icons/lucide/bot";
import eye from "~icons/lucide/eye";
import flag from "~icons/lucide/flag";
import hand from "~icons/lucide/hand";
import hourglass from "~icons/lucide/hourglass";
import unplugged from "~icons/lucide/wifi-off";
import { formatPoints } from "../../i18n/index.ts";
import { Icon, IconButton } from "../../kit/index.ts";
import { Name } from "./name.tsx";
import type { WithPlace } from "./party-session.ts";
import "./table-grid.css";

const MARKS = {
  offline: { svg: unplugged, label: msg`offline` },
  left: { svg: flag, label: msg`has left the match` },
  bot: { svg: robot, label: msg`bot` },
  slow: { svg: hourglass, label: msg`is taking a long time` },
  asks: { svg: hand, label: msg`is asking for the organiser` },
};

function markOf(
  { state, awaited, asks }: SeatProgress,
  table: TableProgress,
): keyof typeof MARKS | undefined {
  if (state === "bot" || state === "left") return state;
  if (table.status === "finished") return undefined;
  if (state === "offline") return state;
  if (asks) return "asks";
  return awaited && table.slow ? "slow" : undefined;
}

function noteOn({
  status,
  paused,
  slow,
  seats,
}: TableProgress): { text: string; trouble?: boolean } | undefined {
  if (status === "finished") return { text: t`Finished` };
  if (seats.some(({ asks }) => asks))
    return {
      text: t({ message: "Asking", comment: "Someone at this table is calling the organiser" }),
      trouble: true,
    };
  if (paused) return { text: t`Paused` };
  if (seats.some(({ state }) => state === "offline")) return { text: t`Offline`, trouble: true };
  return slow ? { text: t`Stuck`, trouble: true } : undefined;
}

interface TableGridProps {
  readonly tables: readonly TableProgress[];
  watch?(table: TableProgress): void;
}

export function TableGrid({ tables, watch }: TableGridProps): VNode {
  return (
    <ul class="table-grid" aria-label={t`Tables`}>
      {tables.map((table) => {
        const { code, number, status, done, seats } = table;
        const note = noteOn(table);
        return (
          <li key={code} class="paper" data-status={status} data-trouble={note?.trouble}>
            <div class="table-grid-head">
              <strong>{t`Table ${number}`}</strong>
              {note && <span class="table-grid-note">{note.text}</span>}
              {watch && status === "playing" && (
                <IconButton icon={eye} label={t`Watch table ${number}`} onClick={() => watch(table)} />
              )}
            </div>
            <progress value={done} aria-label={t`Progress of table ${number}`} />
            <ul class="table-grid-seats">
              {seats.map((seat, index) => {
                const mark = markOf(seat, table);
                return (
                  <li key={index} data-awaited={seat.awaited || undefined} data-mark={mark}>
                    <Name name={seat.name} />
                    {mark && <Icon svg={MARKS[mark].svg} label={t(MARKS[mark].label)} />}
                    <strong>{seat.score !== undefined && formatPoints(seat.score)}</strong>
                  </li>
                );
              })}
            </ul>
          </li>
        );
      })}
    </ul>
  );
}

export function byNumber(tables: readonly TableProgress[]): TableProgress[] {
  return tables.toSorted((one, other) => one.number - other.number);
}

export function tablesInPlayText({ tables, tablesInPlay }: { tables: number; tablesInPlay: number }): string {
  return t`${tablesInPlay} of ${plural(tables, { one: "# table", other: "# tables" })} in play`;
}

/** The round in play. A table keeps its place in the grid when it finishes, so that none moves under a finger. */
export function LiveTables({
  party,
  place,
  watch,
}: WithPlace & Required<Pick<TableGridProps, "watch">>): VNode {
  const { progress, counts, paused, withheld, settings } = party.info.value;
  const mayWatch = !withheld && (place.organiser || settings.allowSpectators);
  return (
    <section class="stack" aria-labelledby="party-tables">
      <h2 id="party-tables">{paused ? t`Every table is paused.` : tablesInPlayText(counts)}</h2>
      {withheld && (
        <p class="hint">{t`Every table has the same cards, so none can be watched until the round ends.`}</p>
      )}
      <TableGrid tables={byNumber(progress)} watch={mayWatch ? watch : undefined} />
    </section>
  );
}
