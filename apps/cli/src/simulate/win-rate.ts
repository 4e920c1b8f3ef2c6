/** The normal distribution's 97.5th percentile. */
const Z = 1.96;

/** One bot's share of the wins. The matches of one deal are not independent, so the deal is the unit of its interval. */
export class WinRate {
  wins = 0;
  readonly #matchesADeal: number;
  #matches = 0;
  #winsThisDeal = 0;
  /** Over the deals that were played from every seat: their number, and the sum of their shares and of the squares. */
  readonly #deals = { count: 0, sum: 0, squares: 0 };

  constructor(matchesADeal: number) {
    this.#matchesADeal = matchesADeal;
  }

  add(won: boolean): void {
    this.wins += Number(won);
    this.#winsThisDeal += Number(won);
    if (++this.#matches % this.#matchesADeal > 0) return;
    const share = this.#winsThisDeal / this.#matchesADeal;
    this.#deals.count++;
    this.#deals.sum += share;
    this.#deals.squares += share ** 2;
    this.#winsThisDeal = 0;
  }

  /** At 95%. As in Agresti and Coull's interval, about two deals won and two lost are added, which keeps small samples honest. */
  interval(): [low: number, high: number] {
    const added = Z ** 2 / 2;
    const count = this.#deals.count + 2 * added;
    const mean = (this.#deals.sum + added) / count;
    const margin = Z * Math.sqrt(((this.#deals.squares + added) / count - mean ** 2) / count);
    const measured = this.wins / this.#matches;
    return [Math.max(0, Math.min(measured, mean - margin)), Math.min(1, Math.max(measured, mean + margin))];
  }
}
