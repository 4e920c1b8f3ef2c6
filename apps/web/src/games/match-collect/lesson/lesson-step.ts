import { msg, plural, t } from "@lingui/core/macro";
import { type CardId, PLACES, parseCard } from "@matchtable/rules/deck";
import {
  askablePlaces,
  isLegendary,
  type Lay,
  laysOf,
  type Move,
  type PlayerView,
  POINTS,
  playerAt,
} from "@matchtable/rules/match-collect";
import { placeName, wonderName } from "../../../stage/cards/index.ts";
import { bestPlacesFirst } from "../dialogs/pickers.tsx";

/** One thing to do. Where it takes `cards`, `pick` asks for them and `act` follows once they are selected. */
export interface LessonStep {
  readonly cards?: readonly CardId[];
  readonly pick?: string;
  readonly act: string;
}

const MELDS = {
  "mirror-pair": msg`Two cards alike in colour and symbol make a Mirror Pair: tap the bright ones.`,
  "symbol-set": msg`Three cards with one corner symbol make a Symbol Set: tap the bright ones.`,
  "colour-set": msg`Five cards of one colour make a Colour Set: tap the bright ones.`,
  "rainbow-set": msg`One corner symbol in all four colours makes a Rainbow Set: tap the bright cards.`,
  "location-group": msg`Three or four cards from one place make a Location Group: tap the bright ones.`,
  "wonder-set": msg`Three of the same Wonder make a Wonder Set: tap the bright cards.`,
};

function meldStep({ cards, kind, onto, gain }: Lay): LessonStep {
  if (onto !== undefined)
    return {
      cards,
      pick: t`A meld on the table can grow: tap what is bright in your hand.`,
      act: plural(gain, { other: "Tap <b>Add</b> to score # more points." }),
    };
  const wild = kind !== "wonder-set" && cards.some(isLegendary);
  return {
    cards,
    pick: wild
      ? t`A Legendary stands in for the missing card of a set: tap the bright cards.`
      : t(MELDS[kind]),
    act: plural(gain, { other: "Tap <b>Meld</b> to lay them down for # points." }),
  };
}

function discardStep(card: CardId, isLast: boolean): LessonStep {
  return isLast
    ? {
        cards: [card],
        pick: t`Whoever discards their last card goes out and ends the round: tap yours.`,
        act: plural({ bonus: POINTS.goingOut }, { other: "Tap <b>Go out</b> for a bonus of # points." }),
      }
    : {
        cards: [card],
        pick: t`A turn ends with a discard: tap the bright card, which you can spare.`,
        act: t`Tap <b>Discard</b> to end your turn.`,
      };
}

/** Puts a good move into words. A place is the one that its dialog will open on. Undefined where a dialog explains itself. */
export function lessonStep(move: Move, view: PlayerView): LessonStep | undefined {
  const { board, seat, secret } = view;
  const { melds } = playerAt(board, seat);
  const first = (places: typeof PLACES): string => bestPlacesFirst(places, view).map(placeName)[0] ?? "";
  switch (move.type) {
    case "draw":
      if (move.from === "discard")
        return { act: t`You can use the top card of the pile: tap <b>Take the discard</b>.` };
      return {
        act:
          melds.length === 0
            ? t`You score by laying down cards that match, and each turn starts with a card: tap <b>Draw from deck</b>.`
            : t`It is your turn again: tap <b>Draw from deck</b>.`,
      };
    case "ask":
      return {
        act: t`Once a round you can make everyone hand over a place’s cards: tap <b>Ask for a place</b> and name ${{ place: first(askablePlaces(view)) }}.`,
      };
    case "meld": {
      const lay = laysOf(move.cards, melds).find(({ onto }) => onto === move.onto);
      return lay && meldStep(lay);
    }
    case "discard":
      return discardStep(move.card, secret.hand.length === 1);
    case "messenger":
      return {
        cards: [move.card],
        pick: t`After melding you may play one Wonder, a card with a power: tap your Messenger.`,
        act: t`Tap <b>Play Messenger</b> and send it to fetch everyone’s cards from ${{ place: first(PLACES) }}.`,
      };
    default: {
      if (!("card" in move)) return undefined;
      const wonder = wonderName(parseCard(move.card).wonder ?? "gate");
      return {
        cards: [move.card],
        pick: t`After melding you may play one Wonder, a card with a power: tap the bright one.`,
        act: t`Tap <b>Play ${wonder}</b> to see what it can do.`,
      };
    }
  }
}
