import type { BotLevel } from "@matchtable/rules";

export const lobby = {
  invite: "Invite your friends",
  /** The words before and after the address. */
  enterAt: ["Enter this code at ", ""],
  codeIsHidden: "The code is hidden",
  hideCode: "Hide the code",
  showCode: "Show the code",
  qr: "QR code of the invitation",
  showQr: "QR code",
  scan: "Scan to join",
  copyLink: "Copy link",
  share: "Share",
  shareText: (game: string): string => `Come and play ${game} with me`,
  copyWatchLink: "Watch link",
  copied: "Link copied.",
  copyByHand: "Copy this link",
  onlyHere:
    "This address works only on this computer. Open the page by its network address to invite others.",
  locked: "The table is locked, so nobody new can join.",
  players: "Players",
  seatsTaken: (taken: number, most: number): string => `${taken} of ${most} seats`,
  addBot: "Add a bot",
  addBotAt: (level: BotLevel): string => `Add ${level === "easy" ? "an" : "a"} ${level} bot`,
  stand: "Stand up and watch",
  game: "Game",
  howToPlay: "How to play",
  start: "Start the match",
  needPlayers: "Invite a friend or add a bot to start.",
  waitingFor: (host: string | undefined): string => `Waiting for ${host ?? "the host"} to start the match…`,
};
