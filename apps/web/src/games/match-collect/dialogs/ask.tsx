import { t } from "@lingui/core/macro";
import type { Place } from "@matchtable/rules/deck";
import { askablePlaces, type Move, type PlayerView } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { orList } from "../../../i18n/index.ts";
import { Button, Dialog } from "../../../kit/index.ts";
import { placeName } from "../../../stage/cards/index.ts";
import { endsAsk, type Turn } from "../turn/turn.ts";
import { bestPlacesFirst, PlacePicker } from "./pickers.tsx";

export function AskDialog({ turn }: { readonly turn: Turn }): VNode | null {
  const places = bestPlacesFirst(askablePlaces(turn.view), turn.view);
  const [chosen, setPlace] = useState<Place>();
  const place = chosen ?? places[0];
  if (!place) return null;
  const footer = (
    <Button kind="primary" autofocus={places.length === 1} onClick={() => turn.send({ type: "ask", place })}>
      {t`Ask for ${{ place: placeName(place) }}`}
    </Button>
  );
  return (
    <Dialog title={t`Your free ask`} class="mc-dialog" onClose={() => turn.open()} footer={footer}>
      <div class="stack">
        <p>{t`Name a place that you hold two cards from. Everyone must hand you all of theirs. Once a round.`}</p>
        <PlacePicker view={turn.view} places={places} picked={place} onPick={setPlace} />
      </div>
    </Dialog>
  );
}

export function askWarning(view: PlayerView, move: Move): string | undefined {
  const places = askablePlaces(view).map((place) => placeName(place));
  if (places.length === 0) return undefined;
  const after = endsAsk(view, move)
    ? t`After this move you may not get another chance this round.`
    : t`After this move you cannot ask for the rest of the turn.`;
  return `${t`You can still ask everyone for ${{ places: orList(places) }}.`} ${after}`;
}

export function LoseAskDialog({ turn, move }: { readonly turn: Turn; readonly move: Move }): VNode {
  const footer = (
    <>
      <Button onClick={() => turn.send(move)}>
        {move.type === "meld" ? t`Meld anyway` : t`Discard anyway`}
      </Button>
      <Button kind="primary" autofocus onClick={() => turn.open({ kind: "ask" })}>
        {t`Ask first`}
      </Button>
    </>
  );
  return (
    <Dialog title={t`Use your free ask first?`} onClose={() => turn.open()} footer={footer}>
      <p>{askWarning(turn.view, move)}</p>
    </Dialog>
  );
}
