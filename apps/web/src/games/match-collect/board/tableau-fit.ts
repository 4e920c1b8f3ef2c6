import { type Box, CARD_RATIO, FAN_STEP } from "./use-box-size.ts";

export interface TableauFit {
  readonly cardWidth: number;
  /** From one card's left edge to the next one's, within a meld. */
  readonly step: number;
  readonly gap: number;
  /** Large enough for place names and a caption. */
  readonly large: boolean;
}

const WIDEST_REM = 7.5;
const LARGE_REM = 2.75;
const NARROWEST_REM = 1.25;
const MINI_STEP = 0.72;
const CAPTION = 0.34;
/** Beside small cards, the points would otherwise hide the last of them. */
const POINTS = 0.55;

function sized(cardWidth: number, rem: number): TableauFit {
  const large = cardWidth >= LARGE_REM * rem;
  return { cardWidth, large, step: cardWidth * (large ? FAN_STEP : MINI_STEP), gap: cardWidth * 0.16 };
}

function fits({ cardWidth, step, gap, large }: TableauFit, sizes: readonly number[], box: Box): boolean {
  let rows = 1;
  let used = 0;
  for (const size of sizes) {
    const width = Math.ceil(cardWidth * (large ? 1.2 : 1 + POINTS) + (size - 1) * step);
    if (width > box.width) return false;
    if (used + width > box.width) [rows, used] = [rows + 1, 0];
    used += width + gap;
  }
  return rows * (cardWidth * (CARD_RATIO + (large ? CAPTION : 0)) + gap) - gap <= box.height;
}

/** The largest cards at which melds of these sizes all lie in the box. Past the smallest, they overlap more. */
export function fitTableau(sizes: readonly number[], box: Box): TableauFit {
  const narrowest = NARROWEST_REM * box.rem;
  for (let width = WIDEST_REM * box.rem; width >= narrowest; width--) {
    const fit = sized(width, box.rem);
    if (fits(fit, sizes, box)) return fit;
  }
  const tight = sized(narrowest, box.rem);
  let { step } = tight;
  while (step > 2 && !fits({ ...tight, step }, sizes, box)) step--;
  return { ...tight, step };
}
