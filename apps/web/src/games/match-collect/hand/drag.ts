import type { CardId } from "@matchtable/rules/deck";
import { useRef, useState } from "preact/hooks";
import type { Point } from "./hand-fit.ts";

/** A press that strays less than this is a tap. */
const SLOP_PX = 10;

export interface Held extends Point {
  readonly card: CardId;
}

interface Drag {
  /** The card being carried, and its top left corner. */
  readonly held?: Held;
  press(event: PointerEvent, card: Held): void;
  move(event: PointerEvent): void;
  release(event: PointerEvent): void;
  /** Whether this click only ended a drag. */
  swallows(event: MouseEvent): boolean;
}

export function useDrag(drop: (held: Held) => void): Drag {
  const [held, setHeld] = useState<Held>();
  const grip = useRef<{ readonly start: PointerEvent; readonly card: Held } | undefined>(undefined);
  const carried = useRef<Held | undefined>(undefined);
  return {
    held,
    press(event, card) {
      if (event.button !== 0 || !event.isPrimary) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      grip.current = { start: event, card };
      carried.current = undefined;
    },
    move(event) {
      if (grip.current?.start.pointerId !== event.pointerId) return;
      const { start, card } = grip.current;
      const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (!carried.current && Math.hypot(dx, dy) < SLOP_PX) return;
      carried.current = { card: card.card, x: card.x + dx, y: card.y + dy };
      setHeld(carried.current);
    },
    release(event) {
      if (grip.current?.start.pointerId !== event.pointerId) return;
      if (carried.current && event.type === "pointerup") drop(carried.current);
      grip.current = undefined;
      setHeld(undefined);
    },
    swallows: (event) => event.detail > 0 && carried.current !== undefined,
  };
}
