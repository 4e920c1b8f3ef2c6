import type { Slot } from "@matchtable/rules/memory";

/** Rows of slots. An undefined cell is a gap. */
export type Layout = readonly (readonly (Slot | undefined)[])[];

export interface Cell {
  readonly row: number;
  readonly column: number;
}

/**
 * Always a square, so that a card keeps its place on any screen and when a phone is turned.
 * Thirty-two cards make six by six without the corners.
 */
export function layoutFor(size: number): Layout {
  const side = Math.ceil(Math.sqrt(size));
  const atEdge = (index: number): boolean => side * side > size && index % (side - 1) === 0;
  let next = 0;
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => (atEdge(row) && atEdge(column) ? undefined : next++)),
  );
}

export function cellOf(layout: Layout, slot: Slot): Cell {
  const row = layout.findIndex((slots) => slots.includes(slot));
  return { row, column: layout[row]?.indexOf(slot) ?? 0 };
}

/** Where a key moves the focus to, or undefined if it is not a key for moving. */
export function slotAfterKey(layout: Layout, slot: Slot, key: string): Slot | undefined {
  const { row, column } = cellOf(layout, slot);
  const inRow = layout[row]?.filter((other) => other !== undefined) ?? [];
  const targets: Record<string, Slot | undefined> = {
    ArrowLeft: layout[row]?.[column - 1],
    ArrowRight: layout[row]?.[column + 1],
    ArrowUp: layout[row - 1]?.[column],
    ArrowDown: layout[row + 1]?.[column],
    Home: inRow[0],
    End: inRow.at(-1),
  };
  return key in targets ? (targets[key] ?? slot) : undefined;
}
