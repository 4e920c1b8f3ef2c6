import { plural, t } from "@lingui/core/macro";
import type { CardId } from "@matchtable/rules/deck";
import { OFFERING_TAKES, type WonderMove, without } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Segmented } from "../../../kit/index.ts";
import { chosenSort, sorted } from "../hand/sorting.ts";
import { toggled } from "../turn/turn.ts";
import { CardPicker, HandReminder } from "./pickers.tsx";
import { WonderDialog, type WonderProps } from "./wonder.tsx";

function labelOf(trading: boolean, count: number, owed: number): string {
  if (count === 0) return t`Choose cards`;
  if (owed > 0) return t`Choose ${{ count: owed }} to give back`;
  return trading
    ? plural(count, { one: "Trade # card", other: "Trade # cards" })
    : plural(count, { one: "Swap # card", other: "Swap # cards" });
}

export function OfferingDialog({ turn, card }: WonderProps): VNode {
  const { view } = turn;
  const { pile } = view.board;
  const [use, setUse] = useState(pile.length > 0 ? "offering" : "trade");
  const [take, setTake] = useState<readonly CardId[]>([]);
  const [chosen, setGive] = useState<readonly CardId[]>([]);
  const trading = use === "trade";
  const hand = sorted(without(view.secret.hand, [card]), chosenSort.value);
  const givable = trading ? hand : [...hand, ...take];
  const most = trading ? hand.length : take.length;
  const give = chosen.filter((id) => givable.includes(id)).slice(0, most);
  const count = trading ? give.length : take.length;
  const owing = give.length < count;
  const ready = count > 0 && !owing;
  const move: WonderMove = trading ? { type: "trade", card, give } : { type: "offering", card, take, give };
  const [taking, giving] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  // On a phone a long pile pushes the second choice out of sight.
  const showNext = (): void => {
    const next = giving.current ?? taking.current;
    next?.scrollIntoView({ block: "nearest" });
    next?.querySelector("button")?.focus();
  };
  return (
    <WonderDialog
      turn={turn}
      card={card}
      about={t`Choose one of its two uses. You still discard afterwards.`}
      go={labelOf(trading, count, count - give.length)}
      move={ready ? move : undefined}
      onNext={ready ? undefined : showNext}
      aside={count === 0 ? { label: t`Play it for no cards`, move } : undefined}
      uses={
        <Segmented
          label={t`How to use it`}
          hideLabel
          value={use}
          choices={[
            { value: "offering", label: t`Swap with the pile`, disabled: pile.length === 0 },
            { value: "trade", label: t`Trade for fresh` },
          ]}
          onChange={setUse}
        />
      }
    >
      {!trading && (
        <div ref={taking}>
          <CardPicker
            label={t`Take up to ${plural({ most: OFFERING_TAKES }, { one: "one", 2: "two", other: "#" })} from the pile`}
            cards={pile.toReversed()}
            picked={take}
            onPick={(id) => setTake(toggled(take, id, OFFERING_TAKES))}
          />
        </div>
      )}
      {most > 0 ? (
        <div ref={giving}>
          <CardPicker
            label={
              trading
                ? t`Choose any cards to put on the pile. You draw as many`
                : t`Give ${plural({ count: most }, { one: "one", 2: "two", other: "#" })} back. The last goes on top`
            }
            cards={givable}
            picked={give}
            onPick={(id) => setGive(toggled(give, id, most))}
          />
        </div>
      ) : (
        <HandReminder view={view} />
      )}
    </WonderDialog>
  );
}
