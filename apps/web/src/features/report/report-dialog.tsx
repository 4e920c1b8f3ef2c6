import { plural, t } from "@lingui/core/macro";
import type { ReportSource } from "@matchtable/client";
import type { Practice, Report, ReportQuery, ReportScope } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import download from "~icons/lucide/download";
import printer from "~icons/lucide/printer";
import again from "~icons/lucide/rotate-ccw";
import { Button, Dialog, Problem, Segmented, saveFile, useLoaded } from "../../kit/index.ts";
import { api } from "../../session/server.ts";
import { LoadStatus } from "../packs/load-status.tsx";
import { useTask } from "../packs/use-task.ts";
import { PairsChart, PeopleChart } from "./chart.tsx";
import { usePrintSheet } from "./print-sheet.tsx";
import "./report-dialog.css";

export interface ReportProps {
  readonly source: ReportSource;
  /** Starts the next match or round on these terms. Absent while none can start. */
  practise?(practice: Practice): Promise<unknown>;
}

const ROWS_AT_A_TIME = 100;

export function ReportDialog({ source, practise, onClose }: ReportProps & { onClose(): void }): VNode {
  const [list, setList] = useState<ReportQuery["of"]>("pairs");
  const [scope, setScope] = useState<ReportScope>("all");
  const [rows, setRows] = useState(ROWS_AT_A_TIME);
  const loaded = useLoaded(() => api.report(source, scope), scope);
  const report = loaded.value;
  const hasSeveral = useRef(false);
  hasSeveral.current ||= (report?.rounds ?? 0) > 1;
  const coverage = report ? coverageOf(report, source) : "";
  const task = useTask();
  usePrintSheet(report, coverage);

  async function saveCsv(): Promise<undefined> {
    const csv = await api.reportCsv(source, list, scope);
    saveFile(`matchtable-${source.code}-${list}.csv`, csv.type, csv);
  }

  async function playMissed(): Promise<undefined> {
    await practise?.(await api.practice(source, scope));
    onClose();
  }

  const Chart = list === "pairs" ? PairsChart : PeopleChart;
  const footer = practise && report?.pairs.some(({ missedBy }) => missedBy > 0) && (
    <Button kind="primary" icon={again} aria-disabled={task.busy} onClick={() => task.run(playMissed)}>
      {t`Play the missed pairs again`}
    </Button>
  );
  return (
    <Dialog
      title={t`Report`}
      wide
      class="report"
      onClose={onClose}
      footer={
        (footer || task.problem) && (
          <>
            <Problem text={task.problem} />
            {footer}
          </>
        )
      }
    >
      <div class="stack">
        <div class="report-controls">
          <Segmented
            label={t`What to list`}
            hideLabel
            value={list}
            choices={[
              { value: "pairs", label: t({ message: "Pairs", context: "report" }) },
              { value: "people", label: t({ message: "People", context: "report" }) },
            ]}
            onChange={setList}
          />
          {hasSeveral.current && (
            <Segmented
              label={source.party ? t`Which rounds` : t`Which matches`}
              hideLabel
              value={scope}
              choices={[
                { value: "all", label: t({ message: "All", context: "matches or rounds" }) },
                { value: "latest", label: t({ message: "Latest", context: "match or round" }) },
              ]}
              onChange={setScope}
            />
          )}
        </div>
        {!report && <LoadStatus loaded={loaded} />}
        {report?.rounds === 0 && (
          <p>{t`There is nothing to report until a match with flashcards has ended.`}</p>
        )}
        {report && report.rounds > 0 && (
          <>
            <div class="report-about">
              <p>
                <strong dir="auto" translate={false}>
                  {report.title}
                </strong>{" "}
                <span class="hint">{coverage}</span>
              </p>
              <Button size="small" icon={printer} onClick={() => print()}>{t`Print`}</Button>
              <Button size="small" icon={download} onClick={() => task.run(saveCsv)}>{t`Save as CSV`}</Button>
            </div>
            <Chart report={report} rows={rows} />
            {report[list].length > rows && (
              <Button onClick={() => setRows(rows + ROWS_AT_A_TIME)}>{t`Show more`}</Button>
            )}
          </>
        )}
      </div>
    </Dialog>
  );
}

function coverageOf({ pairs, rounds }: Report, { party }: ReportSource): string {
  const missed = pairs.filter(({ missedBy }) => missedBy > 0).length;
  const tried = pairs.length;
  return party
    ? t`${missed} of ${plural(tried, { one: "# pair", other: "# pairs" })} missed in ${plural(rounds, { one: "# round", other: "# rounds" })}`
    : t`${missed} of ${plural(tried, { one: "# pair", other: "# pairs" })} missed in ${plural(rounds, { one: "# match", other: "# matches" })}`;
}
