import { words } from "./words.ts";

export const dialogs = {
  cancel: "Cancel",
  yourHand: "Your hand",
  pile: "The discard pile",
  pileOrder: "The top card comes first. A Shelter or an Offering can reach any of them.",

  askTitle: "Your free ask",
  askBody: "Name a place that you hold two cards from. Everyone must hand you all of theirs. Once a round.",
  place: "Place",
  held: (count: number): string => `You hold ${count}`,
  faceUp: (count: number): string => `${count} face up`,
  noneLeft: "None left to find",
  askFor: (place: string): string => `Ask for ${place}`,

  loseAskTitle: "Use your free ask first?",
  loseAsk: (places: readonly string[], forGood: boolean): string =>
    `You can still ask everyone for ${words.or(places)}. ${forGood ? "After this move you may not get another chance this round." : "After this move you cannot ask for the rest of the turn."}`,
  askFirst: "Ask first",
  meldAnyway: "Meld anyway",
  discardAnyway: "Discard anyway",
  meldInHand: (meld: string): string => `You still hold a meld (${meld}). You cannot meld after a Wonder.`,
  meldAfterGate: (meld: string): string =>
    `You still hold a meld (${meld}). It must wait until you draw again.`,
  meldFirst: "Meld first",

  worth: (points: number): string => `Once played, it is worth ${points} points.`,
  gate: "Your turn ends with no discard, and you start a fresh one straight away.",
  gateEndsRound: "There is nothing left to draw, so this ends the round, with no bonus for going out.",
  gateGo: "Take a fresh turn",
  messenger:
    "Name any place. Everyone hands you all their cards from it. If nobody has one, you draw a card.",
  messengerGo: (place: string): string => `Send for ${place}`,
  guide: "Look at the top four cards of the deck. Keep two, and put the others back in the order you like.",
  guideGo: "Look at the cards",
  keepTitle: (count: number): string => `Guide: keep ${words.number(count)}`,
  shown: "From the top of the deck",
  goingBack: "Going back on the deck, top card first",
  swap: "Swap order",
  keepGo: (picked: number, count: number): string =>
    picked < count ? `Choose ${count - picked} more` : `Keep ${words.cards(count)}`,

  use: "How to use it",
  shelter: "Choose one of its two uses.",
  shelterHand: "Protect my hand",
  shelterCard: "Take a card",
  shelterHandBody: (saved: number): string =>
    `Cards left in your hand cost nothing when this round ends. Right now that would save you ${saved} points.`,
  shelterAgain: "Your hand is protected already, so this would only score the Wonder's points.",
  shelterPick: "Take any one card from the pile",
  shelterHandGo: "Shelter my hand",
  shelterCardGo: "Take this card",
  chooseCard: "Choose a card",

  offering: "Choose one of its two uses. You still discard afterwards.",
  offeringTake: "Swap with the pile",
  offeringTrade: "Trade for fresh",
  takePick: (most: number): string => `Take up to ${words.number(most)} from the pile`,
  givePick: (count: number): string => `Give ${words.number(count)} back. The last goes on top`,
  tradePick: "Choose any cards to put on the pile. You draw as many",
  giveNext: (count: number): string => `Choose ${count} to give back`,
  swapGo: (count: number): string => `Swap ${words.cards(count)}`,
  tradeGo: (count: number): string => `Trade ${words.cards(count)}`,
  nothingGo: "Play it for no cards",
};
