import { plural, t } from "@lingui/core/macro";
import type { CardId } from "@matchtable/rules/deck";
import { playerAt, tally, whyNot, without } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Segmented } from "../../../kit/index.ts";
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
  const go = take ? t`Take this card` : t`Choose a card`;
  return (
    <WonderDialog
      turn={turn}
      card={card}
      about={t`Choose one of its two uses.`}
      go={taking ? go : t`Shelter my hand`}
      move={taking ? (take ? { type: "shelter", card, take } : undefined) : { type: "shelter", card }}
      uses={
        <Segmented
          label={t`How to use it`}
          hideLabel
          value={use}
          choices={USES.map((value) => ({
            value,
            label: value === "shelterHand" ? t`Protect my hand` : t`Take a card`,
            disabled: whyNot(view, value) !== undefined,
          }))}
          onChange={setUse}
        />
      }
    >
      {taking ? (
        <CardPicker
          label={t`Take any one card from the pile`}
          cards={view.board.pile.toReversed()}
          picked={take ? [take] : []}
          onPick={setTake}
        />
      ) : (
        <p>
          {player.sheltered
            ? t`Your hand is protected already, so this would only score the Wonder's points.`
            : t`Cards left in your hand cost nothing when this round ends. Right now that would save you ${plural(saved, { other: "# points" })}.`}
        </p>
      )}
      <HandReminder view={view} />
    </WonderDialog>
  );
}
