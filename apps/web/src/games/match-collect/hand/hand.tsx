import { t } from "@lingui/core/macro";
import type { CardId } from "@matchtable/rules/deck";
import { type PlayerView, without } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { announce, listTarget, useArrowFocus } from "../../../kit/index.ts";
import { CardFace, cardName } from "../../../stage/cards/index.ts";
import { useBoxSize } from "../board/use-box-size.ts";
import type { Turn } from "../turn/turn.ts";
import { useDrag } from "./drag.ts";
import { cardSizeOf, fitHand, heightNeeded } from "./hand-fit.ts";
import type { HandOrder } from "./hand-order.ts";
import "./hand.css";

interface HandProps {
  readonly order: HandOrder;
  readonly turn: Turn;
  /** The cards that a tip is talking about. */
  readonly glowing?: readonly CardId[];
}

/** A slot waits for the next draw, so that no card shifts when it comes. */
export function slotsOf({ board, seat, secret }: PlayerView): number {
  const drawn = board.active === seat && board.phase !== "draw";
  return Math.max(1, secret.hand.length + (drawn ? 0 : 1));
}

export function Hand({ order, turn, glowing }: HandProps): VNode {
  const { cards, fresh } = order;
  const ref = useRef<HTMLDivElement>(null);
  const box = useBoxSize(ref);
  const helpId = useId();

  const slots = slotsOf(turn.view);
  const fit = box && fitHand(slots, box);
  const drag = useDrag((held) => {
    const index = fit?.indexAt(held);
    // A thumb that slid but went nowhere meant to tap.
    if (index === undefined || index === cards.indexOf(held.card)) turn.toggle(held.card);
    else order.move(held.card, index);
  });
  const { held } = drag;
  // The gap follows a carried card, while the page's own order waits for the drop and so keeps the pointer.
  const shown = held && fit ? without(cards, [held.card]).toSpliced(fit.indexAt(held), 0, held.card) : cards;

  const targetOf = listTarget(cards.length, fit?.columns);
  const focus = useArrowFocus([...cards.keys()], targetOf, cards.length - 1);
  const moveCard = (event: KeyboardEvent, card: CardId, index: number): void => {
    const next = event.shiftKey && !event.altKey ? targetOf(event, index) : undefined;
    if (next === undefined) return;
    event.preventDefault();
    order.move(card, next);
    focus.moveStop(next);
    announce(t`Moved to position ${{ position: next + 1 }} of ${{ count: cards.length }}.`);
  };

  return (
    <div
      ref={ref}
      class="mc-hand"
      role="toolbar"
      aria-label={t`Your hand`}
      aria-describedby={helpId}
      onKeyDown={(event) => event.shiftKey || focus.onKeyDown(event)}
      data-shape={fit?.shape}
      style={box && fit && { ...cardSizeOf(fit), minHeight: `${heightNeeded(slots, box.width)}px` }}
    >
      {fit &&
        cards.map((card, index) => {
          const slot = shown.indexOf(card);
          const { x, y } = held?.card === card ? held : fit.at(slot);
          const isFresh = fresh.includes(card);
          return (
            <button
              key={card}
              type="button"
              class="mc-held"
              style={{ translate: `${x}px ${y}px`, "--slot": slot }}
              data-carried={held?.card === card || undefined}
              data-glowing={glowing?.includes(card) || undefined}
              {...focus.propsAt(index)}
              aria-label={isFresh ? t`${{ card: cardName(card) }}, new` : cardName(card)}
              aria-pressed={turn.selected.includes(card)}
              onKeyDown={(event) => moveCard(event, card, index)}
              onClick={(event) => drag.swallows(event) || turn.toggle(card)}
              onPointerDown={(event) => drag.press(event, { card, x, y })}
              onPointerMove={drag.move}
              onPointerUp={drag.release}
              onPointerCancel={drag.release}
            >
              <CardFace id={card} shape={fit.shape} decorative />
              {isFresh && (
                <span class="mc-fresh" data-text={t({ message: "New", context: "card just drawn" })} />
              )}
            </button>
          );
        })}
      <span id={helpId} hidden>
        {t`Arrow keys move between cards, Space selects, and Shift with an arrow moves the card.`}
      </span>
    </div>
  );
}
