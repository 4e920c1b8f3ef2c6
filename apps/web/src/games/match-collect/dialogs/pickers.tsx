import { t } from "@lingui/core/macro";
import { type CardId, COLOURS, type Place } from "@matchtable/rules/deck";
import { cardsFrom, type PlayerView } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { formatNumber } from "../../../i18n/index.ts";
import { mediaSignal, useArrowFocus } from "../../../kit/index.ts";
import { CardFace, CardRow, PlacePicture, placeName } from "../../../stage/cards/index.ts";
import { wrappedTarget } from "../../../stage/choice-keys.ts";
import { chosenSort, sorted } from "../hand/sorting.ts";
import "./pickers.css";

/** The screens on which `small-dialogs.css` makes the cards squat. */
const cramped = mediaSignal("(max-height: 38rem)");

interface CardPickerProps {
  readonly label: string;
  readonly cards: readonly CardId[];
  /** In the order picked, which each card shows. */
  readonly picked: readonly CardId[];
  onPick(card: CardId): void;
}

export function CardPicker({ label, cards, picked, onPick }: CardPickerProps): VNode {
  const focus = useArrowFocus(cards, wrappedTarget);
  return (
    <fieldset class="mc-picker">
      <legend>{label}</legend>
      <div role="toolbar" aria-label={label} onKeyDown={focus.onKeyDown}>
        {cards.map((card, index) => (
          <button
            key={card}
            type="button"
            aria-pressed={picked.includes(card)}
            {...focus.propsAt(index)}
            onClick={() => onPick(card)}
          >
            <CardFace id={card} shape={cramped.value ? "compact" : "full"} />
            {picked.includes(card) && (
              <span class="mc-picked" aria-hidden="true">
                {formatNumber(picked.indexOf(card) + 1)}
              </span>
            )}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** How many of a place's cards the player holds, can see elsewhere, and so might still get. */
function countCards(
  place: Place,
  { board, secret }: PlayerView,
): Record<"held" | "faceUp" | "hidden", number> {
  const melded = board.players.flatMap(({ melds }) => melds.flatMap(({ cards }) => cards));
  const held = cardsFrom(place, secret.hand).length;
  const faceUp = cardsFrom(place, [...board.pile, ...melded]).length;
  return { held, faceUp, hidden: COLOURS.length - held - faceUp };
}

/** The places that the player holds most of come first, and those with nothing left to find come last. */
export function bestPlacesFirst(places: readonly Place[], view: PlayerView): Place[] {
  const rank = (place: Place): number => {
    const { held, hidden } = countCards(place, view);
    return hidden === 0 ? -1 : held * COLOURS.length + hidden;
  };
  return places.toSorted((a, b) => rank(b) - rank(a));
}

interface PlacePickerProps {
  readonly view: PlayerView;
  readonly places: readonly Place[];
  readonly picked: Place;
  onPick(place: Place): void;
}

export function PlacePicker({ view, places, picked, onPick }: PlacePickerProps): VNode {
  const group = useId();
  return (
    <fieldset class="mc-places" aria-label={t({ message: "Place", context: "on a card" })}>
      {places.map((place) => {
        const { held, faceUp, hidden } = countCards(place, view);
        return (
          <label key={place}>
            <input type="radio" name={group} checked={place === picked} onChange={() => onPick(place)} />
            <PlacePicture place={place} />
            <span>
              <b>{placeName(place)}</b>{" "}
              {held > 0 && (
                <span>{t({ message: `You hold ${{ count: held }}`, comment: "Cards from one place" })}</span>
              )}{" "}
              {faceUp > 0 && hidden > 0 && (
                <span>{t({ message: `${{ count: faceUp }} face up`, comment: "Cards from one place" })}</span>
              )}
              {hidden === 0 && <span>{t`None left to find`}</span>}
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
      <h3>{t`Your hand`}</h3>
      <CardRow cards={sorted(view.secret.hand, chosenSort.value)} shape="compact" />
    </div>
  );
}
