export const door = {
  finding: "Finding the table…",
  missingTitle: "No such table",
  missing: "No table has this code. It may be mistyped, or the table may have been cleared away.",
  anotherCode: "Try another code",
  troubleTitle: "Could not reach the table",
  staleLink: "That private link no longer leads to a seat.",
  titles: {
    open: (game: string): string => `Join a game of ${game}`,
    full: (): string => "This table is full",
    playing: (): string => "This match has started",
    finished: (): string => "This match has finished",
    locked: (): string => "This table is locked",
    unwatchable: (): string => "This table is private",
  },
  advice: {
    full: "You can watch, and sit down if a seat comes free.",
    playing:
      "You can watch, and sit down for the next one. If one of the seats was yours, the host can hand it back.",
    finished: "You can watch, and sit down when a rematch opens.",
    locked: "The host is letting nobody else in. Ask them to unlock it.",
    unwatchable: "The host has turned spectators off, so it cannot be watched.",
  },
  seats: "At the table",
  sit: "Take a seat",
  watch: "Watch",
  justWatch: "Just watch",
  lookAgain: "Look again",
};
