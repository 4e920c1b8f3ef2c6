import { MATCHES_A_TURN, PAIRS, QUIZ, type Side } from "@matchtable/rules/match-mastery";

/** Who did something. `name` is already isolated for right-to-left text. */
export interface Actor {
  readonly name: string;
  readonly you: boolean;
}

const lists = new Intl.ListFormat("en");
const count = (n: number, one: string, many = `${one}s`): string => `${n} ${n === 1 ? one : many}`;
const does = ({ name, you }: Actor, mine: string, theirs = `${mine}s`): string =>
  you ? `You ${mine}` : `${name} ${theirs}`;
const all = (actors: readonly Actor[]): string =>
  lists.format(actors.map(({ name, you }, index) => (you ? (index === 0 ? "You" : "you") : name)));
const allDo = (actors: readonly Actor[], mine: string, theirs = `${mine}s`): string =>
  `${all(actors)} ${actors.length === 1 && !actors[0]?.you ? theirs : mine}`;
const question = (number: number): string =>
  number <= QUIZ.questions
    ? `Question ${number} of ${QUIZ.questions}`
    : `Knockout question ${number - QUIZ.questions}`;

const plays = {
  dealt: (first: Actor): string => does(first, "start"),
  laid: (who: Actor, side: Side): string => `${does(who, "lay")} the ${side}`,
  matched: (who: Actor): string => does(who, "match", "matches"),
  claimed: (who: Actor): string => does(who, "claim"),
  missed: (who: Actor): string => does(who, "try", "tries"),
  misclaimed: (who: Actor): string => `${does(who, "try", "tries")} to claim`,
  reshuffled: (who: Actor, side: Side): string => `Duplicate shuffle! ${does(who, "put")} back a ${side}`,
  noMatch: "No match",
};

export const mastery = {
  plays,
  card: (side: Side, text: string): string => `the ${side} ${text}`,
  quoted: (text: string): string => `“${text}”`,

  events: {
    dealt: (first: Actor, each: number): string =>
      `Everyone is dealt ${count(each, "name")} and ${count(each, "meaning")}. ${plays.dealt(first)}.`,
    laid: (who: Actor, side: Side, text: string): string => `${plays.laid(who, side)} ${text}.`,
    matched: (lead: string, name: string, meaning: string): string => `${lead} ${name} with ${meaning}.`,
    missed: (lead: string, name: string, meaning: string): string =>
      `${lead} ${name} with ${meaning}. ${plays.noMatch}.`,
    reshuffled: (who: Actor, side: Side, drawn?: string): string =>
      `${plays.reshuffled(who, side)} and ${who.you ? "draw" : "draws"} ${drawn ?? "another"}.`,
    drew: (who: Actor, cards: number): string => `${does(who, "draw")} ${count(cards, "card")}.`,
    drewThese: (who: Actor, cards: readonly string[]): string =>
      `${does(who, "draw")} ${lists.format(cards)}.`,
    ended: (who: Actor): string => `${does(who, "end")} the turn.`,
    tied: (tied: readonly Actor[]): string => `${all(tied)} are tied. A quiz decides it.`,
    master: (who: Actor): string => `${does(who, "are", "is")} the quiz master.`,
    asked: (number: number, name: string): string => `${question(number)}: what does ${name} mean?`,
    judging: (who: Actor): string => `${does(who, "judge")} an answer.`,
    masterPassed: "With no judgement from the quiz master, the quiz goes on as multiple choice.",
    right: (right: readonly Actor[]): string =>
      right.length === 0 ? "Nobody is right." : `${allDo(right, "are", "is")} right.`,
    out: (out: readonly Actor[]): string => `${allDo(out, "are", "is")} out.`,
    finished: (winners: readonly Actor[]): string =>
      winners.length === 1 ? `${allDo(winners, "win")}.` : `${all(winners)} share the win.`,
  },

  table: {
    players: "Players, in the order of play",
    pairs: (n: number): string => count(n, "pair"),
    held: (names: number, meanings: number): string =>
      `holding ${count(names, "name")} and ${count(meanings, "meaning")}`,
    sides: { name: "Names", meaning: "Meanings" },
    middle: "The middle",
    inMiddle: { name: "Names in the middle", meaning: "Meanings in the middle" },
    inHand: { name: "Names in your hand", meaning: "Meanings in your hand" },
    inHandOf: (player: string, side: Side): string => `${player}’s ${side}s`,
    emptyMiddle: { name: "No names here", meaning: "No meanings here" },
    deck: (side: Side, n: number): string => `${count(n, "card")} in the ${side} deck`,
    hand: "Your hand",
    hands: "The hands",
    emptyHand: "Your cards are all played.",
    fresh: "New",
    speech: "Read plays aloud",
    collected: "Collected pairs",
    noneCollected: "No pairs yet.",
  },

  actions: {
    lay: "Lay card",
    match: "Match",
    claim: "Claim pair",
    duplicateShuffle: "Duplicate shuffle",
    endTurn: "End turn",
  },

  prompts: {
    turnOf: (name: string): string => `${name} is playing`,
    start: "Your turn. Pick a card to lay.",
    pick: "Your turn. Pick a card from your hand.",
    partner: (side: Side): string => `Pick its ${side} in the middle, or lay it.`,
    partnerOnly: (side: Side): string => `Pick its ${side} in the middle.`,
    noPartners: (side: Side): string => `The middle has no ${side}s to match.`,
    fromMiddle: (side: Side): string => `Now pick its ${side}.`,
    sure: "Do they belong together?",
    again: (made: number): string => `${made} of ${MATCHES_A_TURN} matches. Another?`,
    claimOnly: "Claim a pair, or end your turn.",
    claimsClosed: "No more claims this turn.",
    over: "The cards are all played.",
  },

  tips: {
    claim: "See a pair lying in the middle? Pick both to claim it before you play.",
    duplicate: "You hold a card twice. Pick it to swap one by a duplicate shuffle.",
  },

  quiz: {
    tie: "It’s a tie!",
    format: `${QUIZ.questions} questions, answered in secret, then knockout questions if it is still level.`,
    multipleChoice: "The questions are multiple choice.",
    ready: "Ready",
    question,
    ask: "What does this mean?",
    choices: "Meanings to choose from",
    yourAnswer: "Your answer",
    ownWords: "Your own words will do.",
    answer: "Answer",
    pass: "I don’t know",
    answered: (text: string): string => `You answered ${text}.`,
    waitingFor: (names: readonly string[]): string => `Waiting for ${lists.format(names)}.`,
    given: "A player answered",
    judge: "Does it mean the same?",
    right: "Right",
    wrong: "Wrong",
    handOver: "Switch to multiple choice",
    silent: "No answer",
    next: "Next",
    points: (n: number): string => `${n} right`,
    out: "Out",
    master: "Quiz master",
  },

  options: {
    pairs: "Pairs in a match",
    pairsHint: "Taken from the pack at random. A smaller pack is played whole.",
    study: "Study before the match",
    studyHint: "Everyone may read the pack in the lobby.",
  },

  review: {
    quiz: "The quiz",
    mistaken: "Pairs you got wrong",
    overlooked: "Matches you passed up",
    rest: "The other pairs",
    all: "All the pairs",
    flawless: "You missed nothing.",
    left: "Left in the middle",
    yours: "You collected it",
  },

  rules: [
    {
      heading: "The aim",
      lines: [
        "Every name has a meaning. Collect more pairs than anyone else. The table never hints at which cards belong together.",
      ],
    },
    {
      heading: "The deal",
      lines: [
        `A match takes ${PAIRS.usual} pairs from the pack, or as many as the host picks, and a third of them are in the decks twice.`,
        "You hold five names and five meanings, or fewer at a big table or with few pairs. Play passes to the right.",
      ],
    },
    {
      heading: "Your turn",
      lines: [
        "First claim any pairs that lie unnoticed in the middle, as many as you see. A wrong claim ends your claiming for the turn.",
        `Then match a card from your hand with one in the middle, up to ${MATCHES_A_TURN} times, or lay one card. You lay nothing after a match.`,
        "A wrong match leaves your card in the middle and ends your turn. A pair in your own hand takes two turns: lay one half, and hope.",
        "When your turn ends you draw a name for each name that you played, and a meaning for each meaning, while the decks last.",
      ],
    },
    {
      heading: "Duplicates",
      lines: [
        "Holding both copies of a card on your turn, you may call a duplicate shuffle: one goes back into its deck, and you draw at once. That is allowed once a turn for each card, while its deck has a card.",
        "Cards match by their text. If two names share a meaning, either is right.",
      ],
    },
    {
      heading: "The end",
      lines: [
        "With an empty hand you still get your turn to claim. The match ends with the last card in anyone’s hand, and pairs left in the middle score nothing.",
      ],
    },
    {
      heading: "The quiz",
      lines: [
        `Tied leaders are asked the meanings of the same ${QUIZ.questions} names, with ${QUIZ.answerMs / 1000} seconds for each. The pairs and the history are hidden meanwhile.`,
        "A person who is not tied is quiz master, and judges typed answers that differ from the card by more than case, accents or punctuation. With no quiz master, or a silent one, the questions are multiple choice.",
        `If the lead is still shared, whoever is wrong when another is right drops out. After ${QUIZ.knockouts} such questions, or when the names run out, the win is shared.`,
      ],
    },
  ],
};
