import { t } from "@lingui/core/macro";
import { PLACES, type Place, parseCard } from "@matchtable/rules/deck";
import { drawable } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { placeName } from "../../../stage/cards/index.ts";
import type { Hint } from "../turn/hint.tsx";
import type { Turn } from "../turn/turn.ts";
import { AskDialog, LoseAskDialog } from "./ask.tsx";
import { GuideChoiceDialog } from "./guide-choice.tsx";
import { OfferingDialog } from "./offering.tsx";
import { bestPlacesFirst, PlacePicker } from "./pickers.tsx";
import { ShelterDialog } from "./shelter.tsx";
import { WonderDialog, type WonderProps } from "./wonder.tsx";
import "./dialogs.css";
import "./small-dialogs.css";

export function TurnDialogs({ turn, hint }: { readonly turn: Turn; readonly hint: Hint }): VNode | null {
  const { view, dialog } = turn;
  // Drawn from the view alone, so that it is back after a reload.
  if (view.secret.shown.length > 0) return <GuideChoiceDialog turn={turn} hint={hint} />;
  if (!dialog) return null;
  if (dialog.kind === "ask") return <AskDialog turn={turn} />;
  if (dialog.kind === "lose-ask") return <LoseAskDialog turn={turn} move={dialog.move} />;
  const { card } = dialog;
  const props = { turn, card };
  switch (parseCard(card).wonder) {
    case "gate":
      return (
        <WonderDialog
          {...props}
          about={
            drawable(view.board) > 0
              ? t`Your turn ends with no discard, and you start a fresh one straight away.`
              : t`There is nothing left to draw, so this ends the round, with no bonus for going out.`
          }
          go={t`Take a fresh turn`}
          move={{ type: "gate", card }}
        />
      );
    case "guide":
      return (
        <WonderDialog
          {...props}
          about={t`Look at the top four cards of the deck. Keep two, and put the others back in the order you like.`}
          go={t`Look at the cards`}
          move={{ type: "guide", card }}
        />
      );
    case "messenger":
      return <MessengerDialog {...props} />;
    case "shelter":
      return <ShelterDialog {...props} />;
    default:
      return <OfferingDialog {...props} />;
  }
}

function MessengerDialog({ turn, card }: WonderProps): VNode {
  const places = bestPlacesFirst(PLACES, turn.view);
  const [place, setPlace] = useState(places[0] as Place);
  return (
    <WonderDialog
      turn={turn}
      card={card}
      about={t`Name any place. Everyone hands you all their cards from it. If nobody has one, you draw a card.`}
      go={t`Send for ${{ place: placeName(place) }}`}
      move={{ type: "messenger", card, place }}
    >
      <PlacePicker view={turn.view} places={places} picked={place} onPick={setPlace} />
    </WonderDialog>
  );
}
