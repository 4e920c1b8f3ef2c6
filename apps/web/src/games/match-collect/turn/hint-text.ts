import { msg, plural, t } from "@lingui/core/macro";
import type { Reason } from "@matchtable/bots/match-collect";
import type { CardId } from "@matchtable/rules/deck";
import type { Board, Move } from "@matchtable/rules/match-collect";
import { cardPhrase, placeName } from "../../../stage/cards/index.ts";
import { cardsPhrase } from "../phrases.ts";

const REASONS = {
  "only-move": msg`Nothing else is possible.`,
  "builds-hand": msg`That adds no points yet, but improves your prospects.`,
  "discard-no-help": msg`The discard is unlikely to help more.`,
  "goes-out": msg`That lets you go out.`,
  "extra-turn": msg`An extra turn is an extra card.`,
  "more-cards": msg`You get your pick of the top of the deck.`,
  "fresh-cards": msg`Fresh cards have better chances than these.`,
  "spends-wonder": msg`Played, it scores; left in hand, it costs.`,
};

export function movePhrase(move: Move): string {
  switch (move.type) {
    case "draw":
      return move.from === "deck" ? t`Draw from the deck.` : t`Take the discard.`;
    case "ask":
      return t`Ask for ${{ place: placeName(move.place) }}.`;
    case "messenger":
      return t`Send the Messenger for ${{ place: placeName(move.place) }}.`;
    case "keep":
      return t`Keep ${{ cards: cardsPhrase(move.cards) }}.`;
    case "shelter":
      return move.take === undefined
        ? t`Shelter your hand.`
        : t`Use the Shelter to take ${{ card: cardPhrase(move.take) }}.`;
    case "offering":
      return move.take.length > 0
        ? t`Use the Offering to swap the raised cards for ${{ take: cardsPhrase(move.take) }}.`
        : t`Play ${{ wonder: cardPhrase(move.card) }}.`;
    case "trade":
      return move.give.length > 0
        ? t`Use the Offering to trade the raised cards.`
        : t`Play ${{ wonder: cardPhrase(move.card) }}.`;
    case "gate":
    case "guide":
      return t`Play ${{ wonder: cardPhrase(move.card) }}.`;
    case "discard":
      return t`Discard ${{ card: cardPhrase(move.card) }}.`;
    case "meld":
      return t`Meld the raised cards.`;
    case "takeBack":
      return t`Take back your last meld.`;
    case "ready":
      return t`Move on to the next round.`;
  }
}

export function reasonPhrase(reason: Reason, move: Move, { quickRounds }: Board): string {
  if (reason.why === "builds-hand" && move.type === "draw" && quickRounds)
    return t`You must meld it at once, and that improves your prospects.`;
  switch (reason.why) {
    case "makes-meld":
      return plural({ gain: reason.gain }, { other: "It lets you meld # more points." });
    case "ask":
      return reason.known > 0
        ? t`You have seen ${plural({ count: reason.known }, { one: "# card", other: "# cards" })} from there go to an opponent.`
        : t`You have yet to see ${plural({ count: reason.unseen }, { one: "# card", other: "# cards" })} from there.`;
    case "scores":
      return t`That scores ${{ gain: reason.gain }}.`;
    case "protects-hand":
      return plural({ points: reason.saves }, { other: "That would save # points as things stand." });
    case "least-useful":
      return reason.holding > 0
        ? t`It is your least useful card. Your ${plural({ points: reason.holding }, { other: "# points" })} of melds can wait to grow.`
        : t`It is your least useful card.`;
    default:
      return t(REASONS[reason.why]);
  }
}

/** The cards to raise in the hand while a move is advised. */
export function cardsOf(move: Move): readonly CardId[] {
  if (move.type === "meld") return move.cards;
  if ("give" in move && move.give.length > 0) return move.give;
  return "card" in move ? [move.card] : [];
}
