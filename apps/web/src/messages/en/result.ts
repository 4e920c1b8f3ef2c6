import { shell } from "./shell.ts";

export const result = {
  solo: (score: number): string => `You scored ${score}`,
  soloWatched: (name: string, score: number): string => `${name} scored ${score}`,
  youWin: "You win!",
  wins: (name: string): string => `${name} wins`,
  you: "You",
  shared: (names: readonly string[]): string => `${shell.names(names)} share the win`,
  noWinner: "The match is over",
  standings: "Standings",
  winner: "Winner",
  points: "points",
  rematch: "Rematch",
  playAgain: "Play again",
  changeTable: "Change the game",
  lobbyOpen: "The lobby is open for the next match.",
  toLobby: "Go to the lobby",
  awaitRematch: "If the players choose a rematch, it happens here.",
};
