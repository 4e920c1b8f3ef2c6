import type { Random } from "@matchtable/rules";
import { add, at } from "../hard/card-numbers.ts";
import { feed, LAYERS, type Network, networkOf, output } from "../hard/network.ts";

export interface Example {
  readonly surroundings: readonly number[];
  readonly inputs: readonly number[];
  readonly head: number;
  readonly target: number;
}

const MOMENTUM = 0.9;
const SMOOTHING = 0.999;
const WEIGHT_DECAY = 0.02;

export function uniform(random: Random): number {
  return random.below(2_000_001) / 1_000_000 - 1;
}

/** Fits a network to examples by least squares, with AdamW. */
export class Learner {
  readonly network: Network;
  readonly #gradient: Network;
  readonly #mean: Network;
  readonly #variance: Network;
  #steps = 0;

  constructor(network: Network) {
    const zeros = (): Network => networkOf((name) => new Float64Array(network[name].length));
    this.network = network;
    this.#gradient = zeros();
    this.#mean = zeros();
    this.#variance = zeros();
  }

  learn(batch: readonly Example[], rate: number): void {
    const sums = this.network.bias.slice();
    for (const example of batch) this.#propagate(example, sums);
    const settled = 1 - SMOOTHING ** ++this.#steps;
    for (const name of LAYERS) {
      const [weights, slopes] = [this.network[name], this.#gradient[name]];
      const [means, variances] = [this.#mean[name], this.#variance[name]];
      for (let index = 0; index < weights.length; index++) {
        const slope = at(slopes, index) / batch.length;
        add(means, index, (1 - MOMENTUM) * (slope - at(means, index)));
        add(variances, index, (1 - SMOOTHING) * (slope * slope - at(variances, index)));
        const step = at(means, index) / (Math.sqrt(at(variances, index) / settled) + 1e-8);
        add(weights, index, -rate * (step + WEIGHT_DECAY * at(weights, index)));
      }
      slopes.fill(0);
    }
  }

  #propagate({ surroundings, inputs, head, target }: Example, sums: Float64Array): void {
    const { bias, table, own, heads } = this.network;
    const gradient = this.#gradient;
    sums.set(bias);
    feed(sums, table, surroundings);
    feed(sums, own, inputs);
    const error = output(sums, heads, head) - target;
    const row = head * (sums.length + 1);
    add(gradient.heads, row + sums.length, error);
    for (let unit = 0; unit < sums.length; unit++) {
      add(gradient.heads, row + unit, error * Math.max(0, at(sums, unit)));
      // From here on, `sums` holds each unit's share of the error.
      sums[unit] = at(sums, unit) > 0 ? error * at(heads, row + unit) : 0;
    }
    spread(gradient.bias, [1], sums);
    spread(gradient.table, surroundings, sums);
    spread(gradient.own, inputs, sums);
  }
}

function spread(slopes: Float64Array, inputs: readonly number[], errors: Float64Array): void {
  for (let index = 0; index < inputs.length; index++) {
    const input = inputs[index] as number;
    if (input === 0) continue;
    for (let unit = 0; unit < errors.length; unit++)
      add(slopes, index * errors.length + unit, input * (errors[unit] as number));
  }
}
