import { type Board, whyNot } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import lens from "~icons/lucide/search";
import { Dialog, Icon } from "../../../kit/index.ts";
import { dialogs, table as text } from "../../../messages/match-collect.ts";
import { CardBack, CardFace, CardRow, cardName } from "../../../stage/cards/index.ts";
import type { Turn } from "../turn/turn.ts";
import "./piles.css";

/** Enough for a card in flight to land on the one before it. */
const SHOWN = 3;

export function Piles({ board, turn }: { readonly board: Board; readonly turn?: Turn }): VNode {
  const { deckSize, pile } = board;
  const [browsing, setBrowsing] = useState(false);
  const top = pile.at(-1);
  const drawing = turn?.yours && !whyNot(turn.view, "draw");
  const browse = (): void => setBrowsing(true);
  return (
    <div class="mc-piles">
      <button
        type="button"
        class="mc-stack mc-deck"
        data-open={drawing || undefined}
        aria-label={text.deckLabel(deckSize)}
        disabled={!turn?.seated}
        onClick={() => turn?.attempt({ type: "draw", from: "deck" })}
      >
        {Array.from({ length: Math.min(deckSize, SHOWN) }, (_, index) => (
          <CardBack key={index} />
        ))}
      </button>
      <span class="mc-count" aria-hidden="true">
        {text.deck} <b>{deckSize}</b>
      </span>
      <button
        type="button"
        class="mc-stack mc-pile"
        data-open={(drawing && !whyNot(turn.view, "takeDiscard")) || undefined}
        aria-label={top ? text.pileTop(cardName(top)) : text.pileEmpty}
        onClick={drawing ? () => turn.attempt({ type: "draw", from: "discard" }) : browse}
      >
        {pile.slice(-SHOWN).map((id) => (
          <CardFace key={id} id={id} decorative />
        ))}
      </button>
      <button
        type="button"
        class="mc-count mc-browse"
        aria-label={text.browse(pile.length)}
        aria-keyshortcuts="B"
        onClick={browse}
      >
        {text.pile} <b>{pile.length}</b> <Icon svg={lens} />
      </button>
      {browsing && (
        <Dialog title={dialogs.pile} onClose={() => setBrowsing(false)} wide class="mc-dialog">
          <div class="stack">
            <p class="hint">{top ? dialogs.pileOrder : text.pileEmpty}</p>
            <CardRow cards={pile.toReversed()} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
