import type { GameId } from "@matchtable/rules";

interface Blurb {
  readonly title: string;
  readonly players: string;
  readonly pitch: string;
}

export const games: Readonly<Record<GameId, Blurb>> = {
  "match-collect": {
    title: "Match & Collect",
    players: "2 to 4 players",
    pitch: "Ask for cards, lay down sets and spring a Wonder on your friends.",
  },
  memory: {
    title: "Memory",
    players: "1 to 4 players",
    pitch: "Take one good look, then find the pairs.",
  },
  "match-mastery": {
    title: "Match Mastery",
    players: "2 to 8 players",
    pitch: "Pair each name with its meaning. Use our flashcards or bring your own.",
  },
};
