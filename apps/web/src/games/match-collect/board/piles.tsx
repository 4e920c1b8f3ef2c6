import { plural, t } from "@lingui/core/macro";
import { type Board, whyNot } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import lens from "~icons/lucide/search";
import { formatNumber } from "../../../i18n/index.ts";
import { Dialog, Icon } from "../../../kit/index.ts";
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
        aria-label={plural({ count: deckSize }, { one: "Deck, # card", other: "Deck, # cards" })}
        disabled={!turn?.seated}
        onClick={() => turn?.attempt({ type: "draw", from: "deck" })}
      >
        {Array.from({ length: Math.min(deckSize, SHOWN) }, (_, index) => (
          <CardBack key={index} />
        ))}
      </button>
      <span class="mc-count mc-left" aria-hidden="true">
        <span>{t({ message: "Deck", context: "face-down cards" })}</span> <b>{formatNumber(deckSize)}</b>
      </span>
      <button
        type="button"
        class="mc-stack mc-pile"
        data-open={(drawing && !whyNot(turn.view, "takeDiscard")) || undefined}
        aria-label={top ? t`Top of the pile: ${{ card: cardName(top) }}` : t`The pile is empty`}
        onClick={drawing ? () => turn.attempt({ type: "draw", from: "discard" }) : browse}
      >
        {pile.slice(-SHOWN).map((id) => (
          <CardFace key={id} id={id} decorative />
        ))}
      </button>
      <button
        type="button"
        class="mc-count mc-browse"
        aria-label={t`Pile ${{ count: pile.length }}: browse the discards`}
        aria-keyshortcuts="B"
        onClick={browse}
      >
        {t({ message: "Pile", context: "discards" })} <b>{formatNumber(pile.length)}</b> <Icon svg={lens} />
      </button>
      {browsing && (
        <Dialog title={t`The discard pile`} onClose={() => setBrowsing(false)} wide class="mc-dialog">
          <div class="stack">
            <p class="hint">
              {top
                ? t`The top card comes first. A Shelter or an Offering can reach any of them.`
                : t`The pile is empty`}
            </p>
            <CardRow cards={pile.toReversed()} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
