import type { CardId, Place } from "@matchtable/rules/deck";
import { cardsFrom, type PlayerView } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { CardFace, CardRow, PlacePicture } from "../../../cards/index.ts";
import { cards as names } from "../../../messages/cards.ts";
import { dialogs as text } from "../../../messages/match-collect.ts";
import { chosenSort, sorted } from "../hand/sorting.ts";
import "./pickers.css";

interface CardPickerProps {
  readonly label: string;
  readonly cards: readonly CardId[];
  /** In the order picked, which each card shows. */
  readonly picked: readonly CardId[];
  onPick(card: CardId): void;
}

export function CardPicker({ label, cards, picked, onPick }: CardPickerProps): VNode {
  return (
    <fieldset class="mc-picker">
      <legend>{label}</legend>
      {cards.map((card) => (
        <button key={card} type="button" aria-pressed={picked.includes(card)} onClick={() => onPick(card)}>
          <CardFace id={card} />
          {picked.includes(card) && (
            <span class="mc-picked" aria-hidden="true">
              {picked.indexOf(card) + 1}
            </span>
          )}
        </button>
      ))}
    </fieldset>
  );
}

/** The places that the player holds most of come first. */
export function byHolding(places: readonly Place[], { secret }: PlayerView): Place[] {
  return places.toSorted((a, b) => cardsFrom(b, secret.hand).length - cardsFrom(a, secret.hand).length);
}

interface PlacePickerProps {
  readonly view: PlayerView;
  readonly places: readonly Place[];
  readonly picked: Place;
  onPick(place: Place): void;
}

export function PlacePicker({ view: { board, secret }, places, picked, onPick }: PlacePickerProps): VNode {
  const group = useId();
  const faceUp = [
    ...board.pile,
    ...board.players.flatMap(({ melds }) => melds.flatMap(({ cards }) => cards)),
  ];
  return (
    <fieldset class="mc-places" aria-label={text.place}>
      {places.map((place) => {
        const [held, seen] = [cardsFrom(place, secret.hand).length, cardsFrom(place, faceUp).length];
        return (
          <label key={place}>
            <input type="radio" name={group} checked={place === picked} onChange={() => onPick(place)} />
            <PlacePicture place={place} />
            <span>
              <b>{names.places[place]}</b> {held > 0 && <span>{text.held(held)}</span>}{" "}
              {seen > 0 && <span>{text.faceUp(seen)}</span>}
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}

/** A dialog covers the hand on a phone, and these choices depend on it. */
export function HandReminder({ view }: { readonly view: PlayerView }): VNode {
  return (
    <div class="mc-reminder">
      <h3>{text.yourHand}</h3>
      <CardRow cards={sorted(view.secret.hand, chosenSort.value)} shape="compact" />
    </div>
  );
}
