import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import sortIcon from "~icons/lucide/arrow-down-wide-narrow";
import bulb from "~icons/lucide/lightbulb";
import wand from "~icons/lucide/wand-sparkles";
import { Button, IconButton, persisted } from "../../../kit/index.ts";
import { table as text } from "../../../messages/match-collect.ts";
import type { HandOrder } from "./hand-order.ts";
import { SORTS } from "./sorting.ts";
import "./hand-tools.css";

export const suggesting = persisted("mc-suggestions", false);

interface HandToolsProps {
  readonly order: HandOrder;
  readonly yours: boolean;
  /** Absent where the host does not allow hints. */
  readonly onHint?: () => void;
}

export function HandTools({ order, yours, onHint }: HandToolsProps): VNode {
  // A narrow table folds the four sorts behind one button.
  const [unfolded, setUnfolded] = useState(false);
  const tools = useRef<HTMLDivElement>(null);
  return (
    <div ref={tools} class="mc-tools">
      <IconButton
        class="mc-fold"
        icon={sortIcon}
        label={text.sort}
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      />
      <fieldset class="mc-sorts" data-unfolded={unfolded || undefined} aria-label={text.sortBy}>
        <span aria-hidden="true">{text.sort}</span>
        {SORTS.map((sort) => (
          <Button
            key={sort}
            kind="quiet"
            size="small"
            aria-pressed={order.sort === sort}
            onClick={() => {
              order.sortBy(sort);
              if (unfolded) tools.current?.querySelector("button")?.focus();
              setUnfolded(false);
            }}
          >
            {text.sorts[sort]}
          </Button>
        ))}
      </fieldset>
      <IconButton
        icon={wand}
        label={text.suggest}
        aria-pressed={suggesting.value}
        onClick={() => {
          suggesting.value = !suggesting.value;
        }}
      />
      {onHint && (
        <IconButton
          icon={bulb}
          label={text.hint}
          aria-keyshortcuts="H"
          aria-disabled={!yours}
          onClick={onHint}
        />
      )}
    </div>
  );
}
