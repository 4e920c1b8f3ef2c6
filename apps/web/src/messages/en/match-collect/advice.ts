import { words } from "./words.ts";

export const tips = {
  draw: "Collect cards that match, and lay them down for points. Every turn starts with one card.",
  ask: "You hold two cards from one place. Ask for it, and everyone must hand theirs over.",
  meld: (meld: string): string => `You hold a meld: ${meld}. Select the bright cards, then Meld.`,
  grow: "A meld of yours can grow. Tap the one that shows a gain.",
  wonder: "Wonders have powers. Tap one to read it. You may play one a turn, after melding.",
  discard: "End your turn: tap a card that you can spare, then Discard.",
  takeBack: "Changed your mind? Take back works until you discard or play a Wonder.",
  match: "Cards match by corner symbol, border colour or place. Tap two to see what they need.",
  arrange: "Drag cards to arrange them, or sort them. The wand suggests melds.",
  goOut: "Cards left in hand cost points. Discard your last one to end the round with a bonus.",
};

export const advice = {
  follow: "Do it",
  dismiss: "Dismiss the hint",
  failed: "The hint could not be loaded. Try again.",
  drawDeck: "Draw from the deck.",
  takeDiscard: "Take the discard.",
  ask: (place: string): string => `Ask for ${place}.`,
  meld: "Meld the raised cards.",
  takeBack: "Take back your last meld.",
  play: (wonder: string): string => `Play ${wonder}.`,
  messenger: (place: string): string => `Send the Messenger for ${place}.`,
  keep: (cards: string): string => `Keep ${cards}.`,
  shelterHand: "Shelter your hand.",
  shelterCard: (card: string): string => `Use the Shelter to take ${card}.`,
  offering: (take: string): string => `Use the Offering to swap the raised cards for ${take}.`,
  trade: "Use the Offering to trade the raised cards.",
  discard: (card: string): string => `Discard ${card}.`,
  ready: "Move on to the next round.",
  why: {
    "only-move": "Nothing else is possible.",
    "builds-hand": "It makes no meld yet, but improves your prospects.",
    "discard-no-help": "The discard is unlikely to help more.",
    "goes-out": "That lets you go out.",
    "extra-turn": "An extra turn is an extra card.",
    "more-cards": "You get the best two of four cards.",
    "fresh-cards": "Fresh cards have better chances than these.",
    "spends-wonder": "Played, it scores; left in hand, it costs.",
  },
  makesMeld: (gain: number): string => `It lets you meld ${gain} more points.`,
  asks: (known: number, unseen: number): string =>
    known > 0
      ? `You have seen ${words.cards(known)} from there go to an opponent.`
      : `You have yet to see ${words.cards(unseen)} from there.`,
  scores: (gain: number): string => `That scores ${gain}.`,
  saves: (points: number): string => `That would save ${points} points as things stand.`,
  leastUseful: (holding: number): string =>
    `It is your least useful card.${holding > 0 ? ` Your ${holding} points of melds can wait to grow.` : ""}`,
};

export const review = {
  title: "Your costliest moments",
  basis: "Judged only on what you could see at the time.",
  loading: "Looking through your moves…",
  failed: "The review could not be loaded. Reload the page to try again.",
  none: "The review found no better meld, unused ask or wasted discard.",
  round: (round: number): string => `Round ${round}`,
  cost: (points: number): string => `${points} points`,
  expectedCost: (points: number): string => `about ${points} points`,
  betterMeld: "On your last turn, laying these would have scored more:",
  meldedWorse: "Your hand held better melds than those that you laid:",
  unusedAsk: (place: string, chance: number): string =>
    `You never used your free ask. The chance of finding a card from ${place} was ${chance}%.`,
  meldableDiscard: (card: string): string => `You discarded ${card}, which you could have melded:`,
  open: "See it in the replay",
};
