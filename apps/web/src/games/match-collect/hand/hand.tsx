import type { CardId } from "@matchtable/rules/deck";
import { without } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { CardFace, cardName } from "../../../cards/index.ts";
import { announce } from "../../../kit/index.ts";
import { table as text } from "../../../messages/match-collect.ts";
import { useBox } from "../board/box.ts";
import type { Turn } from "../turn/turn.ts";
import { useDrag } from "./drag.ts";
import { fitHand } from "./hand-fit.ts";
import type { HandOrder } from "./hand-order.ts";
import "./hand.css";

interface HandProps {
  readonly order: HandOrder;
  readonly turn: Turn;
  /** The cards that a tip is talking about. */
  readonly glowing?: readonly CardId[];
}

function indexAfter(key: string, index: number, columns: number, count: number): number | undefined {
  const steps: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -count,
    End: count,
  };
  const step = steps[key];
  return step && Math.max(0, Math.min(count - 1, index + step));
}

export function Hand({ order, turn, glowing }: HandProps): VNode {
  const { cards, fresh } = order;
  const { board, seat } = turn.view;
  const ref = useRef<HTMLDivElement>(null);
  const box = useBox(ref);
  const helpId = useId();
  const [cursor, setCursor] = useState(0);
  // A slot waits for the next draw, so that no card shifts when it comes.
  const drawn = board.active === seat && board.phase !== "draw";
  const fit = box && fitHand(Math.max(1, cards.length + (drawn ? 0 : 1)), box);
  const drag = useDrag((held) => {
    const index = fit?.indexAt(held);
    // A thumb that slid but went nowhere meant to tap.
    if (index === undefined || index === cards.indexOf(held.card)) turn.toggle(held.card);
    else order.move(held.card, index);
  });
  const { held } = drag;
  // The gap follows a carried card, while the page's own order waits for the drop and so keeps the pointer.
  const shown = held && fit ? without(cards, [held.card]).toSpliced(fit.indexAt(held), 0, held.card) : cards;

  const onKeyDown = (event: KeyboardEvent, card: CardId, index: number): void => {
    const next = indexAfter(event.key, index, fit?.columns ?? 1, cards.length);
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (event.shiftKey) {
      order.move(card, next);
      setCursor(next);
      announce(text.moved(next + 1, cards.length));
    } else {
      ref.current?.querySelectorAll("button")[next]?.focus();
    }
  };

  return (
    <div
      ref={ref}
      class="mc-hand"
      role="toolbar"
      aria-label={text.hand}
      aria-describedby={helpId}
      style={fit && { "--card-w": `${fit.cardWidth}px` }}
    >
      {fit &&
        cards.map((card, index) => {
          const place = shown.indexOf(card);
          const { x, y } = held?.card === card ? held : fit.at(place);
          const isFresh = fresh.includes(card);
          return (
            <button
              key={card}
              type="button"
              class="mc-held"
              style={{ translate: `${x}px ${y}px`, "--place": place }}
              data-carried={held?.card === card || undefined}
              data-glowing={glowing?.includes(card) || undefined}
              tabIndex={index === Math.min(cursor, cards.length - 1) ? 0 : -1}
              aria-label={isFresh ? text.freshCard(cardName(card)) : cardName(card)}
              aria-pressed={turn.selected.includes(card)}
              onFocus={() => setCursor(index)}
              onKeyDown={(event) => onKeyDown(event, card, index)}
              onClick={(event) => drag.swallows(event) || turn.toggle(card)}
              onPointerDown={(event) => drag.press(event, { card, x, y })}
              onPointerMove={drag.move}
              onPointerUp={drag.release}
              onPointerCancel={drag.release}
            >
              <CardFace id={card} shape={fit.shape} decorative />
              {isFresh && <span class="mc-fresh" data-text={text.fresh} />}
            </button>
          );
        })}
      <span id={helpId} hidden>
        {text.handKeys}
      </span>
    </div>
  );
}
