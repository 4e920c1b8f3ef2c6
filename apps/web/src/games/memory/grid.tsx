import { select, t } from "@lingui/core/macro";
import type { CardId } from "@matchtable/rules/deck";
import {
  type Board,
  CLEARED,
  type Event,
  FACE_DOWN,
  type Mode,
  type Secret,
  type Slot,
} from "@matchtable/rules/memory";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useArrowFocus } from "../../kit/index.ts";
import { letterShortcuts } from "../../session/preferences.ts";
import { cardName } from "../../stage/cards/index.ts";
import { cellOf, layoutFor, slotAfterKey } from "./layout.ts";
import type { MoveQueue } from "./move-queue.ts";
import { type Mark, SlotCard } from "./slot.tsx";
import "./grid.css";

interface GridProps {
  readonly board: Board;
  readonly secret: Secret | undefined;
  /** The faces to draw. */
  readonly faces: ReadonlyMap<Slot, CardId>;
  /** A replay is drawing the face-down cards' faces too. */
  readonly open: boolean;
  readonly history: readonly Event[];
  readonly queue: MoveQueue;
  /** The board is there to be looked at, but something else has the keyboard. */
  readonly covered: boolean;
}

function clearedCards(history: readonly Event[]): Map<Slot, CardId | undefined> {
  return new Map(
    history.flatMap((event) =>
      event.type === "cleared" ? event.slots.map((slot, index) => [slot, event.cards[index]] as const) : [],
    ),
  );
}

export function Grid({ board, secret, faces, open, history, queue, covered }: GridProps): VNode {
  const layout = useMemo(() => layoutFor(board.slots.length), [board.slots.length]);
  const taken = useMemo(() => clearedCards(history), [history]);
  const focus = useArrowFocus([...board.slots.keys()], ({ key }, slot) => slotAfterKey(layout, slot, key));

  function hintedIn(slot: Slot): Mode | undefined {
    return faces.has(slot) ? secret?.pairs[Math.floor(secret.slots.indexOf(slot) / 2)] : undefined;
  }

  function labelOf(slot: Slot): string {
    const { row, column } = cellOf(layout, slot);
    const [face, pair] = [faces.get(slot), hintedIn(slot)];
    const blank =
      board.slots[slot] === CLEARED
        ? t({ message: "cleared", context: "a slot with no card left" })
        : t`face down`;
    const name = face ? cardName(face) : blank;
    return t`Row ${{ row: row + 1 }}, column ${{ column: column + 1 }}: ${{ holds: pair ? t`${{ card: name }}, in the ${select({ mode: pair }, { colour: "colour", symbol: "symbol", other: "place" })} pair` : name }}`;
  }

  function markOf(slot: Slot): Mark | undefined {
    if (open && board.slots[slot] === FACE_DOWN && board.phase !== "peek" && !hintedIn(slot)) return "open";
    if (faces.has(slot) && board.flipped.includes(slot)) return board.phase === "miss" ? "missed" : "flipped";
    return queue.queued.some((move) => move.type === "flip" && move.slot === slot) ? "waiting" : undefined;
  }

  function cell(slot: Slot): VNode {
    const cleared = board.slots[slot] === CLEARED;
    return (
      <SlotCard
        slot={slot}
        label={labelOf(slot)}
        card={(cleared ? taken : faces).get(slot)}
        cleared={cleared}
        mark={markOf(slot)}
        hinted={hintedIn(slot)}
        flippable={queue.allows({ type: "flip", slot })}
        {...focus.propsAt(slot)}
        onFlip={() => queue.make({ type: "flip", slot })}
      />
    );
  }

  // Only while they show: the app's announcer keeps its lines, which would give the cards away.
  const spoken =
    board.phase === "hint" && !open ? [...faces.keys()] : board.flipped.filter((slot) => faces.has(slot));
  return (
    <div class="mem-grid" style={{ "--side": layout.length }} inert={covered}>
      <table
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a grid.
        role="grid"
        aria-label={t`Cards`}
        aria-description={
          letterShortcuts.value
            ? t`Arrow keys move, Enter flips. C, S and L pick a mode; H is Hint and P is Peek.`
            : undefined
        }
        onKeyDown={focus.onKeyDown}
      >
        <tbody>
          {layout.map((slots, row) => (
            <tr key={row}>
              {slots.map((slot, column) => (
                <td key={column}>{slot !== undefined && cell(slot)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="sr-only" aria-live="polite" data-showing>
        {spoken.map((slot) => (
          <p key={slot}>{labelOf(slot)}</p>
        ))}
      </div>
    </div>
  );
}
