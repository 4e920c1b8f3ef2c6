import { plural, t } from "@lingui/core/macro";
import type { CardId } from "@matchtable/rules/deck";
import { GUIDE, without } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import swap from "~icons/lucide/arrow-left-right";
import bulb from "~icons/lucide/lightbulb";
import { Button, Dialog } from "../../../kit/index.ts";
import { CardRow } from "../../../stage/cards/index.ts";
import { type Hint, HintNote } from "../turn/hint.tsx";
import { type Turn, toggled } from "../turn/turn.ts";
import { CardPicker, HandReminder } from "./pickers.tsx";

/** A Guide's choice. The cards are off the deck already, so it cannot be dismissed. */
export function GuideChoiceDialog({ turn, hint }: { readonly turn: Turn; readonly hint: Hint }): VNode {
  const { shown } = turn.view.secret;
  const count = Math.min(GUIDE.keeps, shown.length);
  const [cards, setCards] = useState<readonly CardId[]>(count === shown.length ? shown : []);
  const [swapped, setSwapped] = useState(false);
  const back = without(swapped ? shown.toReversed() : shown, cards);
  const chosen = cards.length === count;
  const footer = (
    <>
      {hint.request && (
        <Button icon={bulb} onClick={hint.request}>
          {t`Hint`}
        </Button>
      )}
      <Button kind="primary" disabled={!chosen} onClick={() => turn.send({ type: "keep", cards, back })}>
        {chosen
          ? plural(count, { one: "Keep # card", other: "Keep # cards" })
          : plural({ count: count - cards.length }, { other: "Choose # more" })}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t`Guide: keep ${plural(count, { one: "one", 2: "two", other: "#" })}`}
      class="mc-dialog mc-keep"
      footer={footer}
    >
      <div class="mc-panes">
        <div class="stack">
          <HintNote hint={hint} turn={turn} />
          <CardPicker
            label={t`From the top of the deck`}
            cards={shown}
            picked={cards}
            onPick={(id) => setCards(toggled(cards, id, count))}
          />
          {shown.length - count > 1 && (
            <div class="mc-going-back">
              <p>{t`Going back on the deck, top card first`}</p>
              {chosen && <CardRow cards={back} shape="compact" />}
              <Button icon={swap} disabled={!chosen} onClick={() => setSwapped(!swapped)}>
                {t`Swap order`}
              </Button>
            </div>
          )}
        </div>
        <HandReminder view={turn.view} />
      </div>
    </Dialog>
  );
}
