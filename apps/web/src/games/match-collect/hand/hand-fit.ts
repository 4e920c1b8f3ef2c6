import type { CardShape } from "../../../stage/cards/index.ts";
import { type Box, CARD_RATIO, FAN_STEP } from "../board/use-box-size.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Grid {
  readonly shape: CardShape;
  readonly rows: number;
  readonly cardWidth: number;
  readonly cardHeight: number;
}

export interface HandFit extends Grid {
  readonly columns: number;
  /** The top left corner of the card at this index. */
  at(index: number): Point;
  /** The index of the card nearest to a top left corner. */
  indexAt(point: Point): number;
}

const GAP = 2;
/** In pixels: what a thumb needs, and the narrowest card on which "Messenger" can be read. */
const TAP = 44;
const NARROWEST = 46;
/** Below this width a place's whole name cannot be read. */
const WHOLE_NAME = 72;
/** Cards shrink this far to avoid overlapping. */
const SHRINK = 0.78;
/** A short card spreads, for its name's sake, to this many times its height or this many pixels. */
const SQUATTEST = 1.3;
const WIDEST_SQUAT = 62;

function share(length: number, count: number): number {
  return (length + GAP) / count - GAP;
}

function wholeCards(rows: number, slots: number, box: Box): Grid | undefined {
  const columns = Math.ceil(slots / rows);
  const fanned = Math.min(share(box.height, rows) / CARD_RATIO, box.width / (1 + (columns - 1) * FAN_STEP));
  const apart = Math.min(fanned, share(box.width, columns));
  const shape = apart >= Math.max(WHOLE_NAME, fanned * SHRINK) ? "full" : "fanned";
  const cardWidth = Math.floor(shape === "full" ? apart : fanned);
  if (cardWidth < WHOLE_NAME || box.width - cardWidth < (columns - 1) * TAP) return undefined;
  return { shape, rows, cardWidth, cardHeight: cardWidth * CARD_RATIO };
}

function compactCards(rows: number, slots: number, box: Box): Grid {
  const [width, height] = [share(box.width, Math.ceil(slots / rows)), share(box.height, rows)];
  const cardWidth = Math.floor(
    Math.min(width, Math.max(height / CARD_RATIO, Math.min(height * SQUATTEST, WIDEST_SQUAT))),
  );
  return {
    shape: "compact",
    rows,
    cardWidth,
    cardHeight: Math.floor(Math.min(height, cardWidth * CARD_RATIO)),
  };
}

/** A card that can be read and tapped beats any that cannot, and then the larger wins. */
function merit({ cardWidth, cardHeight }: Grid): number {
  const usable = Math.min(1, cardWidth / NARROWEST, cardHeight / TAP);
  return usable * 1_000 + Math.min(cardWidth, cardHeight * 0.8);
}

/** The least height in which every card can be read and tapped. */
export function heightNeeded(slots: number, width: number): number {
  const columns = Math.max(1, Math.floor((width + GAP) / (NARROWEST + GAP)));
  return Math.ceil(slots / columns) * (TAP + GAP) - GAP;
}

/** Lays `slots` cards in the box: whole where there is room, and otherwise compact, in rows. */
export function fitHand(slots: number, box: Box): HandFit {
  const counts = Array.from({ length: slots }, (_, index) => index + 1);
  const whole = counts.flatMap((rows) => wholeCards(rows, slots, box) ?? []);
  const grids = whole.length > 0 ? whole : counts.map((rows) => compactCards(rows, slots, box));
  const grid = grids.reduce((best, each) => (merit(each) > merit(best) ? each : best));
  const { rows, cardWidth, cardHeight } = grid;
  const columns = Math.ceil(slots / rows);
  const step = Math.min(cardWidth + 2 * GAP, (box.width - cardWidth) / Math.max(1, columns - 1));
  const rowStep = Math.min(cardHeight + 2 * GAP, (box.height + GAP) / rows);
  const left = (box.width - cardWidth - (columns - 1) * step) / 2;
  const top = (box.height - cardHeight - (rows - 1) * rowStep) / 2;
  const nearest = (value: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.round(value)));
  return {
    ...grid,
    columns,
    at: (index) => ({ x: left + (index % columns) * step, y: top + Math.floor(index / columns) * rowStep }),
    indexAt: ({ x, y }) => nearest((y - top) / rowStep, rows) * columns + nearest((x - left) / step, columns),
  };
}

export function cardSizeOf({ cardWidth, cardHeight }: HandFit): Record<string, string> {
  return { "--card-w": `${cardWidth}px`, "--card-h": `${cardHeight}px` };
}
