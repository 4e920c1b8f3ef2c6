import type { Reason } from "@matchtable/bots/match-collect";
import type { CardId } from "@matchtable/rules/deck";
import type { Move } from "@matchtable/rules/match-collect";
import { cards } from "../../../messages/cards.ts";
import { advice as text } from "../../../messages/match-collect.ts";
import { cardPhrase } from "../../../stage/cards/index.ts";
import { cardsPhrase } from "../phrases.ts";

export function movePhrase(move: Move): string {
  switch (move.type) {
    case "draw":
      return move.from === "deck" ? text.drawDeck : text.takeDiscard;
    case "ask":
    case "messenger":
      return text[move.type](cards.places[move.place]);
    case "keep":
      return text.keep(cardsPhrase(move.cards));
    case "shelter":
      return move.take === undefined ? text.shelterHand : text.shelterCard(cardPhrase(move.take));
    case "offering":
      return move.take.length > 0 ? text.offering(cardsPhrase(move.take)) : text.play(cardPhrase(move.card));
    case "trade":
      return move.give.length > 0 ? text.trade : text.play(cardPhrase(move.card));
    case "gate":
    case "guide":
      return text.play(cardPhrase(move.card));
    case "discard":
      return text.discard(cardPhrase(move.card));
    default:
      return text[move.type];
  }
}

export function reasonPhrase(reason: Reason): string {
  switch (reason.why) {
    case "makes-meld":
      return text.makesMeld(reason.gain);
    case "ask":
      return text.asks(reason.known, reason.unseen);
    case "scores":
      return text.scores(reason.gain);
    case "protects-hand":
      return text.saves(reason.saves);
    case "least-useful":
      return text.leastUseful(reason.holding);
    default:
      return text.why[reason.why];
  }
}

/** The cards to raise in the hand while a move is advised. */
export function cardsOf(move: Move): readonly CardId[] {
  if (move.type === "meld") return move.cards;
  if ("give" in move && move.give.length > 0) return move.give;
  return "card" in move ? [move.card] : [];
}
