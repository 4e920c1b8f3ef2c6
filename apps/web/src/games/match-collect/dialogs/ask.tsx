import type { Place } from "@matchtable/rules/deck";
import { askablePlaces, type Move, type PlayerView } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog } from "../../../kit/index.ts";
import { cards } from "../../../messages/cards.ts";
import { dialogs as text } from "../../../messages/match-collect.ts";
import { endsAsk, type Turn } from "../turn/turn.ts";
import { bestPlacesFirst, PlacePicker } from "./pickers.tsx";

export function AskDialog({ turn }: { readonly turn: Turn }): VNode | null {
  const places = bestPlacesFirst(askablePlaces(turn.view), turn.view);
  const [chosen, setPlace] = useState<Place>();
  const place = chosen ?? places[0];
  if (!place) return null;
  const footer = (
    <Button kind="primary" autofocus={places.length === 1} onClick={() => turn.send({ type: "ask", place })}>
      {text.askFor(cards.places[place])}
    </Button>
  );
  return (
    <Dialog title={text.askTitle} class="mc-dialog" onClose={() => turn.open()} footer={footer}>
      <div class="stack">
        <p>{text.askBody}</p>
        <PlacePicker view={turn.view} places={places} picked={place} onPick={setPlace} />
      </div>
    </Dialog>
  );
}

export function askWarning(view: PlayerView, move: Move): string | undefined {
  const places = askablePlaces(view).map((place) => cards.places[place]);
  return places.length > 0 ? text.loseAsk(places, endsAsk(view, move)) : undefined;
}

export function LoseAskDialog({ turn, move }: { readonly turn: Turn; readonly move: Move }): VNode {
  const footer = (
    <>
      <Button onClick={() => turn.send(move)}>
        {move.type === "meld" ? text.meldAnyway : text.discardAnyway}
      </Button>
      <Button kind="primary" autofocus onClick={() => turn.open({ kind: "ask" })}>
        {text.askFirst}
      </Button>
    </>
  );
  return (
    <Dialog title={text.loseAskTitle} onClose={() => turn.open()} footer={footer}>
      <p>{askWarning(turn.view, move)}</p>
    </Dialog>
  );
}
