import { rounded, type Summary } from "./statistics.ts";

export interface Target {
  readonly what: string;
  readonly measured: number;
  readonly atMost: number;
}

/** What a scenario found: `figures` for --json, `rows` for people, and how it stands against its targets. */
export interface Outcome {
  readonly figures: object;
  /** The first is the heading. */
  readonly rows: readonly (readonly string[])[];
  readonly targets: readonly Target[];
}

export interface Scenario {
  readonly description: string;
  run(quick: boolean): Promise<Outcome>;
}

/** Summaries side by side, as "median (least to most)". */
export function rowsOf<Figures>(
  columns: Readonly<Partial<Record<keyof Figures, string>>>,
  summaries: Readonly<Record<string, Summary<Figures>>>,
): string[][] {
  const names = Object.keys(columns) as (keyof Figures)[];
  const rows = Object.entries(summaries).map(([title, summary]) => [
    title,
    ...names.map((name) => `${summary[name]} (${summary.spread[name].min} to ${summary.spread[name].max})`),
  ]);
  return [["", ...(Object.values(columns) as string[])], ...rows];
}

function withVerdict({ what, measured, atMost }: Target): Target & { readonly met: boolean } {
  return { what, measured: rounded(measured), atMost, met: measured <= atMost };
}

export function jsonOf({ figures, targets }: Outcome, machine: string): string {
  return `${JSON.stringify({ ...figures, targets: targets.map(withVerdict), machine })}\n`;
}

export function textOf({ rows, targets }: Outcome, machine: string): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const table = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join("   ")
      .trimEnd(),
  );
  const verdicts = targets
    .map(withVerdict)
    .map(
      ({ what, measured, atMost, met }) =>
        `${met ? "met   " : "MISSED"}  ${what}: ${measured} (at most ${atMost})`,
    );
  return ["", ...table, "", ...verdicts, "", machine, ""].join("\n");
}
