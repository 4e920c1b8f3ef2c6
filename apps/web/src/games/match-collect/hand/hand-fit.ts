import type { CardShape } from "../../../stage/cards/index.ts";
import { type Box, CARD_RATIO, FAN_STEP } from "../board/use-box-size.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface HandFit {
  readonly cardWidth: number;
  readonly columns: number;
  readonly shape: CardShape;
  /** The top left corner of the card at this index. */
  at(index: number): Point;
  /** The index of the card nearest to a top left corner. */
  indexAt(point: Point): number;
}

const GAP = 4;
/** Below this a place's name cannot be read across a card, and below `MINI_REM` not along it either. */
const FULL_REM = 3.3;
const MINI_REM = 2.4;
/** Cards shrink this far to avoid overlapping. */
const SHRINK = 0.78;
/** A box squarer than this would rather start a second row than overlap its first. */
const WIDE = 3.2;

function widthIn(rows: number, slots: number, box: Box): number {
  const columns = Math.ceil(slots / rows);
  const step = rows === 1 && box.width < box.height * WIDE ? 1 : FAN_STEP;
  return Math.min(
    (box.height - (rows - 1) * GAP) / rows / CARD_RATIO,
    box.width / (1 + (columns - 1) * step),
  );
}

/** Lays `slots` cards in the box, in as many rows as makes them largest. */
export function fitHand(slots: number, box: Box): HandFit {
  const rows = [1, 2, 3].reduce((best, each) =>
    widthIn(each, slots, box) > widthIn(best, slots, box) ? each : best,
  );
  const columns = Math.ceil(slots / rows);
  const largest = widthIn(rows, slots, box);
  const apart = Math.min(largest, (box.width + GAP) / columns - GAP);
  const full = apart >= Math.max(FULL_REM * box.rem, largest * SHRINK);
  const cardWidth = Math.floor(full ? apart : largest);
  const step = Math.min(cardWidth + GAP, (box.width - cardWidth) / Math.max(1, columns - 1));
  const rowStep = cardWidth * CARD_RATIO + GAP;
  const left = (box.width - cardWidth - (columns - 1) * step) / 2;
  const top = (box.height - rows * rowStep + GAP) / 2;
  const nearest = (value: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.round(value)));
  return {
    cardWidth,
    columns,
    shape: full ? "full" : cardWidth < MINI_REM * box.rem ? "mini" : "fanned",
    at: (index) => ({ x: left + (index % columns) * step, y: top + Math.floor(index / columns) * rowStep }),
    indexAt: ({ x, y }) => nearest((y - top) / rowStep, rows) * columns + nearest((x - left) / step, columns),
  };
}
