import type { Wonder } from "@matchtable/rules/deck";
import type { MeldKind } from "@matchtable/rules/match-collect";

export const variations = {
  length: "Match length",
  lengths: { shorter: "Shorter", standard: "Standard", longer: "Longer" },
  lengthHint: (target: number, seats: number): string =>
    `With ${seats} players, the match goes to ${target} points.`,
  reshuffle: "Reshuffle",
  reshuffleHint:
    "An empty deck is refilled from the discards, so a round lasts until someone goes out. Best with four players.",
  quickRounds: "Quick rounds",
  quickRoundsHint: "You may take the top discard only to meld it straight away.",
  hints: "Hints",
  hintsHint: "Everyone gets a button that shows what the strongest bot would do, and why.",
  youngest: "Who is youngest? They start",
  anyone: "Pick someone at random",
};

export const rules = {
  aim: "Collect cards that belong together and lay them down as melds. Rounds are dealt until someone has 800 points, or 700 with three or four players.",
  cardsTitle: "The cards",
  cards:
    "Each of the 64 place cards has a colour (its border and letter), a symbol in the corner, and a place. There are 16 of each colour, 8 of each symbol and 4 of each place. The other 24 cards are Wonders. Two players get 12 cards each; more players get 10.",
  turnTitle: "Your turn",
  turnIntro:
    "The steps go in this order. Only the first and last are required, and doing a later one passes over the rest.",
  turn: [
    ["Draw", "the top card of the deck or of the discard pile."],
    [
      "Ask",
      "for a place that you have two cards from in hand. Everyone gives you all of theirs. You get one ask a round, hit or miss.",
    ],
    [
      "Meld",
      "as often as you like, or add to your own melds, but keep a card to discard. You can take this turn's melds back, last first, until you play a Wonder or discard.",
    ],
    ["Play a Wonder,", "one at most."],
    ["Discard", "one card. It may be the one that you just took."],
  ],
  meldsTitle: "Melds",
  melds: {
    "mirror-pair": "Two cards alike in both colour and symbol. It never grows.",
    "symbol-set":
      "Three or more of one symbol, and 10 for each extra. With all four colours it turns into a Rainbow.",
    "colour-set": "Five or more of one colour, and 10 for each extra.",
    "rainbow-set": "One symbol in all four colours, and 10 for each extra of that symbol.",
    "location-group": "Three cards of one place, or 100 for all four.",
    "wonder-set": "Three of the same Wonder, or 100 for all four.",
  } satisfies Record<MeldKind, string>,
  meldsNote: "A card counts in one meld only, and melds are never split or merged.",
  wondersTitle: "Wonders",
  wondersIntro:
    "A Wonder that you play stays face up in front of you. One that you discard or meld does nothing.",
  wonders: {
    legendary:
      "Melded, never played. One may stand in for a card in a Symbol Set or Colour Set, for 10 extra, or for a colour in a Rainbow, which then starts at 60. It cannot join a finished Rainbow.",
    messenger:
      "Name any place, and everyone gives you their cards from it. If nobody has one, draw a card. Your free ask is not spent.",
    guide: "Look at the deck's top four cards, keep two, and put the rest back in any order.",
    gate: "End your turn with no discard and start a fresh one, which may have a Wonder of its own.",
    shelter:
      "Either protect your hand, so that it costs nothing when the round ends, or take any one card from the pile.",
    offering:
      "Either take up to two cards from anywhere in the pile and give as many back, or put any number of cards on the pile and draw as many.",
  } satisfies Record<Wonder, string>,
  scoringTitle: "The end of a round",
  ending:
    "A round ends when someone goes out by discarding their last card, or after the turn in which the deck runs out. Losing your last card to an ask is not going out. Everyone scores their melds, and then:",
  scoring: {
    goingOut: "for going out",
    playedWonder: "for each Wonder played",
    cardInHand: "for each place card left in hand",
    wonderInHand: "for each Wonder left in hand",
  },
  winning: (turns: number, rounds: number): string =>
    `The lowest total starts the next round. Once someone reaches the target the highest total wins, and a tie for first plays on. A round stops after ${turns} turns, and a match after ${rounds} rounds.`,
  variationsTitle: "Variations",
  lengthRule: "A shorter or longer match moves the target by 200 points.",
  keysTitle: "Keyboard",
  keys: [
    ["← →", "Move through your hand. With Shift, move the card"],
    ["Space", "Select a card; Esc clears the selection"],
    ["D, T", "Draw from the deck, or take the discard"],
    ["A", "Ask for a place"],
    ["M, U", "Find a meld and then lay it, or take one back"],
    ["P", "Play the selected Wonder"],
    ["X", "Discard the selected card"],
    ["B, H", "Browse the pile, or get a hint"],
  ],
} as const;
