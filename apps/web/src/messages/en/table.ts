interface Farewell {
  readonly title: string;
  readonly text: string;
  readonly action?: string;
}

const farewells: Readonly<Record<string, Farewell>> = {
  removed: {
    title: "You are no longer at this table",
    text: "The host removed you, or you left it in another tab.",
  },
  "spectators-off": {
    title: "Watching has ended",
    text: "The host has turned spectators off.",
    action: "Look again",
  },
  "too-many-tabs": {
    title: "This seat is open elsewhere",
    text: "It is open in too many tabs, so this one has stopped following the game.",
    action: "Use this tab",
  },
};

export const table = {
  history: "History",
  noHistory: "Nothing has happened yet.",
  chat: "Chat",
  unread: (count: number): string => `Chat, ${count} unread`,
  people: "People",
  menu: "Menu",
  sidePanel: "Side panel",
  show: "Show",
  watching: (you: boolean, count: number): string => {
    if (!you) return `${count} watching`;
    return count > 1 ? `You and ${count - 1} more are watching` : "You are watching";
  },
  dealing: "Shuffling…",
  pending: "Your last move is still on its way.",
  reconnecting: "Reconnecting… Your place is safe.",
  yourTurn: "Your turn.",
  yourTurnTitle: (game: string): string => `● Your turn · ${game}`,
  nowHost: "You are the host now.",
  seatGiven: "A bot has your seat.",
  reclaim: "Take it back",
  seatReceived: "The host has given you a seat.",
  presence: {
    sat: (name: string): string => `${name} sat down.`,
    replaced: (name: string): string => `A bot has taken ${name}'s seat.`,
    standIn: (name: string): string => `A bot is playing for ${name} until they return.`,
    back: (name: string): string => `${name} is back.`,
  },
  moveSeat: "Move to another device",
  moveSeatHint:
    "Open this link in another browser, or scan it, to carry on there. Keep it to yourself: whoever has it can see and play your cards.",
  seatQr: "QR code of your private link",
  copySeatLink: "Copy my private link",
  leave: "Leave the table",
  leaveHint: "Leaving gives your cards to a bot for good. To keep your seat, just close the page.",
  noSocket: "The server answers, but no live connection could be opened. A proxy may be blocking WebSockets.",
  farewells,
  lost: { title: "This table has closed to you", action: "Look again" },
  suspended: {
    title: "This table is suspended",
    text: "The server met a fault here and stopped the table. Every move is kept, and whoever runs the server can find the cause in its log. Other tables are not affected.",
  },
};
