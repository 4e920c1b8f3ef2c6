import { msg, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import sortIcon from "~icons/lucide/arrow-down-wide-narrow";
import bulb from "~icons/lucide/lightbulb";
import wand from "~icons/lucide/wand-sparkles";
import { Button, IconButton, persisted } from "../../../kit/index.ts";
import { useChoiceKeys } from "../../../stage/choice-keys.ts";
import type { HandOrder } from "./hand-order.ts";
import { SORTS } from "./sorting.ts";
import "./hand-tools.css";

// lingui-set context="sort a hand by"
const SORT_NAMES = { symbol: msg`Symbol`, place: msg`Place`, colour: msg`Colour`, wonder: msg`Wonder` };
// lingui-reset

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
  const onKeyDown = useChoiceKeys();
  return (
    <div ref={tools} class="mc-tools">
      <IconButton
        class="mc-fold"
        icon={sortIcon}
        label={t({ message: "Sort", context: "button" })}
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      />
      <fieldset
        class="mc-sorts"
        data-unfolded={unfolded || undefined}
        aria-label={t`Sort your hand by`}
        onKeyDown={onKeyDown}
      >
        <span aria-hidden="true">{t({ message: "Sort", context: "button" })}</span>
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
            {t(SORT_NAMES[sort])}
          </Button>
        ))}
      </fieldset>
      <IconButton
        icon={wand}
        label={t`Suggest melds`}
        aria-pressed={suggesting.value}
        onClick={() => {
          suggesting.value = !suggesting.value;
        }}
      />
      {onHint && (
        <IconButton
          icon={bulb}
          label={t`Hint`}
          aria-keyshortcuts="H"
          aria-disabled={!yours}
          onClick={onHint}
        />
      )}
    </div>
  );
}
