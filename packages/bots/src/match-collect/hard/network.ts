/**
 * One hidden layer of rectified units, and a linear output for each stage. `own` and `table` have a row of
 * hidden weights for each input, and `heads` a row for each stage with its bias last.
 */
export interface Network {
  readonly bias: Float64Array;
  readonly table: Float64Array;
  readonly own: Float64Array;
  readonly heads: Float64Array;
}

export const LAYERS = ["bias", "table", "own", "heads"] as const;

export function networkOf(layer: (name: keyof Network) => ArrayLike<number>): Network {
  const [bias, table, own, heads] = LAYERS.map((name) => Float64Array.from(layer(name)));
  return { bias, table, own, heads } as Network;
}

/** Adds each input's row of weights to the hidden sums. Most inputs are zero. */
export function feed(sums: Float64Array, weights: Float64Array, inputs: readonly number[]): void {
  const width = sums.length;
  for (let index = 0; index < inputs.length; index++) {
    const input = inputs[index] as number;
    if (input === 0) continue;
    const row = index * width;
    for (let unit = 0; unit < width; unit++)
      sums[unit] = (sums[unit] as number) + input * (weights[row + unit] as number);
  }
}

export function output(sums: Float64Array, heads: Float64Array, head: number): number {
  const row = head * (sums.length + 1);
  let total = heads[row + sums.length] as number;
  for (let unit = 0; unit < sums.length; unit++)
    total += Math.max(0, sums[unit] as number) * (heads[row + unit] as number);
  return total;
}

/** The table's inputs are the same for every candidate of a move, so they are fed once. */
export function evaluate(
  network: Network,
  surroundings: readonly number[],
): (inputs: readonly number[], head: number) => number {
  const shared = network.bias.slice();
  feed(shared, network.table, surroundings);
  const sums = shared.slice();
  return (inputs, head) => {
    sums.set(shared);
    feed(sums, network.own, inputs);
    return output(sums, network.heads, head);
  };
}
