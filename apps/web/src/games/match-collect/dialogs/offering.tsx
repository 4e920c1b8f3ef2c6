import type { CardId } from "@matchtable/rules/deck";
import { OFFERING_TAKES, type WonderMove, without } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Segmented } from "../../../kit/index.ts";
import { dialogs as text } from "../../../messages/match-collect.ts";
import { chosenSort, sorted } from "../hand/sorting.ts";
import { toggled } from "../turn/turn.ts";
import { CardPicker, HandReminder } from "./pickers.tsx";
import { WonderDialog, type WonderProps } from "./wonder.tsx";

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
  const go = count === 0 ? text.nothingGo : (trading ? text.tradeGo : text.swapGo)(count);
  const move: WonderMove = trading ? { type: "trade", card, give } : { type: "offering", card, take, give };
  const giving = useRef<HTMLDivElement>(null);
  // On a phone a long pile pushes the second choice out of sight.
  const showGiving = (): void => {
    giving.current?.scrollIntoView({ block: "end" });
    giving.current?.querySelector("button")?.focus();
  };
  return (
    <WonderDialog
      turn={turn}
      card={card}
      about={text.offering}
      go={owing ? text.giveNext(count - give.length) : go}
      move={owing ? undefined : move}
      onNext={owing ? showGiving : undefined}
    >
      <Segmented
        label={text.use}
        hideLabel
        value={use}
        choices={[
          { value: "offering", label: text.offeringTake, disabled: pile.length === 0 },
          { value: "trade", label: text.offeringTrade },
        ]}
        onChange={setUse}
      />
      {!trading && (
        <CardPicker
          label={text.takePick(OFFERING_TAKES)}
          cards={pile.toReversed()}
          picked={take}
          onPick={(id) => setTake(toggled(take, id, OFFERING_TAKES))}
        />
      )}
      {most > 0 ? (
        <div ref={giving}>
          <CardPicker
            label={trading ? text.tradePick : text.givePick(most)}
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
