import type { CardId } from "@matchtable/rules/deck";
import { playerAt, tally, whyNot, without } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Segmented } from "../../../kit/index.ts";
import { dialogs as text } from "../../../messages/match-collect.ts";
import { CardPicker, HandReminder } from "./pickers.tsx";
import { WonderDialog, type WonderProps } from "./wonder.tsx";

const USES = ["shelterHand", "shelterCard"] as const;

export function ShelterDialog({ turn, card }: WonderProps): VNode {
  const { view } = turn;
  const player = playerAt(view.board, view.seat);
  const ratherTake = (player.sheltered || whyNot(view, "shelterHand")) && !whyNot(view, "shelterCard");
  const [use, setUse] = useState<(typeof USES)[number]>(ratherTake ? "shelterCard" : "shelterHand");
  const [take, setTake] = useState<CardId>();
  const taking = use === "shelterCard";
  const saved = -tally(player, without(view.secret.hand, [card])).penalty;
  const go = take ? text.shelterCardGo : text.chooseCard;
  return (
    <WonderDialog
      turn={turn}
      card={card}
      about={text.shelter}
      go={taking ? go : text.shelterHandGo}
      move={taking ? (take ? { type: "shelter", card, take } : undefined) : { type: "shelter", card }}
    >
      <Segmented
        label={text.use}
        hideLabel
        value={use}
        choices={USES.map((value) => ({
          value,
          label: text[value],
          disabled: whyNot(view, value) !== undefined,
        }))}
        onChange={setUse}
      />
      {taking ? (
        <CardPicker
          label={text.shelterPick}
          cards={view.board.pile.toReversed()}
          picked={take ? [take] : []}
          onPick={setTake}
        />
      ) : (
        <p>{player.sheltered ? text.shelterAgain : text.shelterHandBody(saved)}</p>
      )}
      <HandReminder view={view} />
    </WonderDialog>
  );
}
