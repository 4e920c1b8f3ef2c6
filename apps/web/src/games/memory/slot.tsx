import type { CardId } from "@matchtable/rules/deck";
import type { Mode, Slot } from "@matchtable/rules/memory";
import type { VNode } from "preact";
import { CardBack, CardFace } from "../../stage/cards/index.ts";
import { modeName } from "./phrases.ts";
import { useLingering } from "./timing.ts";
import "./slot.css";

/** How long a matched card stays to be seen, and how long turning back or fading takes. */
const TAKEN_MS = 900;
const LEAVING_MS = 300;

export type Mark = "flipped" | "missed" | "waiting" | "open";

interface SlotCardProps {
  readonly slot: Slot;
  readonly label: string;
  /** The face that is showing or, in a cleared slot, the card that lay there. */
  readonly card: CardId | undefined;
  readonly cleared: boolean;
  readonly mark: Mark | undefined;
  /** The pair that a Hint shows this card in. */
  readonly hinted: Mode | undefined;
  readonly flippable: boolean;
  readonly tabIndex: number;
  onFlip(): void;
  onFocus(): void;
}

export function SlotCard(props: SlotCardProps): VNode {
  const { slot, label, card, cleared, mark, hinted, flippable, tabIndex, onFlip, onFocus } = props;
  const present = useLingering(cleared ? undefined : true, TAKEN_MS);
  const face = useLingering(present && card, LEAVING_MS);
  const state = cleared ? (present ? "taken" : "gone") : card ? "up" : "down";
  return (
    <button
      type="button"
      class="mem-slot"
      data-slot={slot}
      data-state={state}
      data-mark={mark}
      aria-label={label}
      aria-disabled={!flippable}
      tabIndex={tabIndex}
      onClick={onFlip}
      onFocus={onFocus}
    >
      <span class="mem-card">
        <span class="mem-back">
          <CardBack shape="compact" />
        </span>
        <span class="mem-face">{face && <CardFace id={face} shape="compact" decorative />}</span>
      </span>
      {hinted && <span class="mem-hinted" data-text={modeName(hinted)} />}
    </button>
  );
}
