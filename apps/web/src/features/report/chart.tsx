import { plural, t } from "@lingui/core/macro";
import type { Report, ReportedPair, TryCounts } from "@matchtable/protocol";
import type { ComponentChildren, VNode } from "preact";
import { formatGrouped } from "../../i18n/index.ts";
import { PlayerName } from "../../kit/index.ts";
import { CardWords } from "../../stage/card-words.tsx";
import "./chart.css";

interface ChartProps {
  readonly report: Report;
  /** How many rows to draw. Absent: all. */
  readonly rows?: number;
}

/** The misses come first, so that they share a baseline. */
const OUTCOMES = ["wrong", "passed", "right"] as const;
const COUNT_TEXT = {
  wrong: (count: number): string => plural(count, { other: "# wrong" }),
  passed: (count: number): string => plural(count, { other: "# passed up" }),
  right: (count: number): string => plural(count, { other: "# right" }),
};
const MISSED_LISTED = 20;

export function PairsChart({ report: { pairs }, rows }: ChartProps): VNode {
  if (pairs.length === 0) return <p>{t`Nobody has tried a pair yet.`}</p>;
  const scale = mostTries(pairs);
  return (
    <ol class="report-chart" aria-label={t`Pairs, most missed first`}>
      {pairs.slice(0, rows).map((pair, index) => (
        <Row key={index} counts={pair} scale={scale} note={pair.missedBy > 0 && <Misses {...pair} />}>
          <strong>
            <Card text={pair.name} />
          </strong>
          <span class="sr-only">:</span> <Card text={pair.meaning} />
        </Row>
      ))}
    </ol>
  );
}

export function PeopleChart({ report: { pairs, people }, rows }: ChartProps): VNode {
  const scale = mostTries(people);
  return (
    <ol class="report-chart" aria-label={t`People, most wrong tries first`}>
      {people.slice(0, rows).map(({ id, name, missed, ...counts }) => {
        const more = missed.length - MISSED_LISTED;
        const note = missed.length > 0 && (
          <Chips label={t({ message: "Missed", comment: "Before a list of the pairs that a person missed" })}>
            {missed.slice(0, MISSED_LISTED).map((index) => (
              <li key={index}>
                <Card text={pairs[index]?.name ?? ""} />
              </li>
            ))}
            {more > 0 && <li>{plural(more, { other: "and # more" })}</li>}
          </Chips>
        );
        return (
          <Row key={id} counts={counts} scale={scale} note={note}>
            <strong>
              <PlayerName name={name} />
            </strong>
          </Row>
        );
      })}
    </ol>
  );
}

function mostTries(rows: readonly TryCounts[]): number {
  return rows.reduce((most, { right, wrong, passed }) => Math.max(most, right + wrong + passed), 1);
}

interface RowProps {
  readonly counts: TryCounts;
  /** The number of tries that fills a bar. */
  readonly scale: number;
  readonly note: ComponentChildren;
  readonly children: ComponentChildren;
}

function Row({ counts, scale, note, children }: RowProps): VNode {
  const outcomes = OUTCOMES.filter((outcome) => counts[outcome] > 0);
  return (
    <li class="report-row">
      <p class="report-subject">{children}</p>
      <div class="report-bar" aria-hidden="true">
        {outcomes.map((outcome) => (
          <span key={outcome} data-outcome={outcome} style={{ "--share": counts[outcome] / scale }} />
        ))}
      </div>
      <p class="report-counts">
        {outcomes.length === 0 && t`No tries`}
        {outcomes.map((outcome) => (
          <span key={outcome} data-outcome={outcome}>
            {COUNT_TEXT[outcome](counts[outcome])}{" "}
          </span>
        ))}
      </p>
      {note && <div class="report-note">{note}</div>}
    </li>
  );
}

function Misses({ missedBy, people, confusedWith }: ReportedPair): VNode {
  return (
    <>
      {people > 1 && <p>{t`Missed by ${missedBy} of ${plural(people, { other: "# people" })}.`}</p>}
      {confusedWith.length > 0 && (
        <Chips label={t({ message: "Confused with", comment: "Before a list of wrong meanings" })}>
          {confusedWith.map(({ meaning, count }) => (
            <li key={meaning}>
              <Card text={meaning} />
              {count > 1 && <b> ×{formatGrouped(count)}</b>}
            </li>
          ))}
        </Chips>
      )}
    </>
  );
}

function Chips({ label, children }: { readonly label: string; readonly children: ComponentChildren }): VNode {
  return (
    <div class="report-chips">
      {label} <ul>{children}</ul>
    </div>
  );
}

function Card({ text }: { readonly text: string }): VNode {
  return (
    <bdi translate={false}>
      <CardWords text={text} />
    </bdi>
  );
}
