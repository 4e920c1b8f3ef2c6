import { plural, t } from "@lingui/core/macro";
import type { Activity, Health } from "@matchtable/protocol/admin";
import { LOW_DISK_BYTES, SLOWEST_MS } from "@matchtable/protocol/admin-limits";
import type { ComponentChildren, VNode } from "preact";
import { andList, formatGrouped } from "../../i18n/index.ts";
import { Problem } from "../../kit/index.ts";
import { Sparkline } from "./sparkline.tsx";
import { formatBytes, formatMoment, formatMs } from "./units.ts";
import "./health-panel.css";

interface TileProps {
  readonly title: string;
  readonly figure: string;
  readonly note?: string;
  readonly children?: ComponentChildren;
}

function Tile({ title, figure, note, children }: TileProps): VNode {
  return (
    <section class="health-tile panel">
      <h2>{title}</h2>
      <p class="health-figure">{figure}</p>
      <p class="hint">{note}</p>
      {children}
    </section>
  );
}

function boundText(ms: number): string {
  const time = formatMs(Math.min(ms, SLOWEST_MS));
  return ms > SLOWEST_MS ? t`Over ${time}` : t`Within ${time}`;
}

function warningsFor({ store, clusterOk }: Health): string[] {
  const { ok, freeBytes } = store;
  return [
    ok ? [] : t`The store is taking no moves. Check its disk, or PostgreSQL.`,
    ok && freeBytes !== undefined && freeBytes < LOW_DISK_BYTES
      ? t`The disk is nearly full. A full one refuses every move.`
      : [],
    clusterOk ? [] : t`Some processes cannot be reached, so these figures leave them out. Check Redis.`,
  ].flat();
}

export function HealthPanel({ health }: { readonly health: Health }): VNode {
  const { now, history, store, processes } = health;
  const chartOf = (figure: keyof Activity): VNode => (
    <Sparkline points={history.map((minute) => [minute.at, minute[figure] ?? 0])} />
  );
  const started = processes[0]?.startedAt ?? Date.now();
  const peakOf = (figure: "people" | "tables"): string => {
    const most = formatGrouped(Math.max(now[figure], ...history.map((minute) => minute[figure])));
    return t`At most ${most} since ${{ time: formatMoment(Math.max(started, history[0]?.at ?? 0)) }}`;
  };
  const version = andList([...new Set(processes.map((process) => process.version))]);
  const time = formatMoment(started);
  return (
    <div class="stack">
      {warningsFor(health).map((text) => (
        <Problem key={text} text={text} class="panel" />
      ))}
      <div class="health-tiles">
        <Tile title={t`People connected`} figure={formatGrouped(now.people)} note={peakOf("people")}>
          {chartOf("people")}
        </Tile>
        <Tile title={t`Tables in use`} figure={formatGrouped(now.tables)} note={peakOf("tables")}>
          {chartOf("tables")}
        </Tile>
        <Tile
          title={t`Time for a move`}
          figure={now.p99Ms === undefined ? "–" : boundText(now.p99Ms)}
          note={plural(
            { moves: now.moves },
            {
              0: "No move in the last 5 minutes",
              one: "# move in the last 5 minutes",
              other: "99th percentile of # moves in the last 5 minutes",
            },
          )}
        >
          {chartOf("p99Ms")}
        </Tile>
        <Tile
          title={t({ message: "Store", comment: "The server's database" })}
          figure={store.bytes === undefined ? "–" : formatBytes(store.bytes)}
          note={
            store.freeBytes === undefined
              ? undefined
              : t`${{ size: formatBytes(store.freeBytes) }} free on its disk`
          }
        >
          <p class="hint" translate={false}>
            {store.kind === "sqlite" ? "SQLite" : "PostgreSQL"}
          </p>
        </Tile>
      </div>
      <p class="hint">
        {plural(
          { processes: processes.length },
          {
            one: `Matchtable ${version}, in # process, running since ${time}`,
            other: `Matchtable ${version}, in # processes, running since ${time}`,
          },
        )}
      </p>
    </div>
  );
}
