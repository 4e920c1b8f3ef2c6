import { t } from "@lingui/core/macro";
import type { Report } from "@matchtable/protocol";
import { render, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { intlLocaleOf } from "../../i18n/index.ts";
import { PairsChart, PeopleChart } from "./chart.tsx";
import "./print-sheet.css";

/**
 * While it is in use, printing gives the report in place of the page. The sheet lies outside the dialog, whose scrolling
 * box would print as one cut-off page.
 */
export function usePrintSheet(report: Report | undefined, coverage: string): void {
  useLayoutEffect(() => {
    if (!report) return;
    const sheet = Object.assign(document.createElement("div"), { className: "report-sheet" });
    const draw = (): void => render(<Sheet report={report} coverage={coverage} />, sheet);
    document.body.append(sheet);
    addEventListener("beforeprint", draw);
    return () => {
      removeEventListener("beforeprint", draw);
      render(null, sheet);
      sheet.remove();
    };
  }, [report, coverage]);
}

function Sheet({ report, coverage }: { readonly report: Report; readonly coverage: string }): VNode {
  return (
    <>
      <h1 dir="auto" translate={false}>
        {report.title}
      </h1>
      <p>{new Date().toLocaleDateString(intlLocaleOf(), { dateStyle: "long" })}</p>
      <p>{coverage}</p>
      <h2>{t`Pairs, most missed first`}</h2>
      <PairsChart report={report} />
      <h2 class="report-sheet-people">{t`People, most wrong tries first`}</h2>
      <PeopleChart report={report} />
    </>
  );
}
