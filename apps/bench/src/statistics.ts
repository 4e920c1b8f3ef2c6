export interface Spread {
  readonly min: number;
  readonly max: number;
}

/** Each figure's median over several rounds, and its range. */
export type Summary<Figures> = Figures & { readonly spread: { readonly [Name in keyof Figures]: Spread } };

export function rounded(value: number): number {
  return value >= 1000 ? Math.round(value) : Number(value.toPrecision(3));
}

/** By nearest rank. */
export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((sorted.length * percent) / 100) - 1)] ?? Number.NaN;
}

export function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

export function summarise<Figures extends Record<keyof Figures, number>>(
  rounds: readonly Figures[],
): Summary<Figures> {
  const names = Object.keys(rounds[0] ?? {}) as (keyof Figures)[];
  const at = (name: keyof Figures, percent: number): number =>
    rounded(
      percentile(
        rounds.map((figures) => figures[name]),
        percent,
      ),
    );
  return {
    ...Object.fromEntries(names.map((name) => [name, at(name, 50)])),
    spread: Object.fromEntries(names.map((name) => [name, { min: at(name, 0), max: at(name, 100) }])),
  } as Summary<Figures>;
}

/** Runs every measurement once a round, starting one later each time, so that drift in the machine favours none. */
export async function interleaved<Name extends string, Figures extends Record<keyof Figures, number>>(
  rounds: number,
  measurements: Readonly<Record<Name, () => Promise<Figures>>>,
): Promise<Record<Name, Summary<Figures>>> {
  const names = Object.keys(measurements) as Name[];
  const results = new Map<Name, Figures[]>(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const index of names.keys()) {
      const name = names[(index + round) % names.length] as Name;
      const figures = await measurements[name]();
      results.get(name)?.push(figures);
      const shown = Object.entries<number>(figures).map(([figure, value]) => `${figure} ${rounded(value)}`);
      process.stderr.write(`Round ${round + 1} of ${rounds}, ${name}: ${shown.join(", ")}\n`);
    }
  }
  const summaries = [...results].map(([name, figures]) => [name, summarise(figures)]);
  return Object.fromEntries(summaries);
}
