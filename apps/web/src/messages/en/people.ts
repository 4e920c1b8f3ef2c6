import type { BotLevel } from "@matchtable/rules";

const levels: Readonly<Record<BotLevel, string>> = { easy: "Easy", normal: "Normal", hard: "Hard" };

export const people = {
  seats: "Seats",
  watchers: "Watching",
  moreWatchers: (count: number): string => `and ${count} more`,
  host: "Host",
  levels,
  bot: (level: BotLevel): string => `${levels[level]} bot`,
  manage: (name: string): string => `Options for ${name}`,
  remove: (name: string): string => `Remove ${name}`,
  removePerson: "Remove from the table",
  makeHost: "Make them the host",
  giveToBot: "Give the seat to a bot",
  handBack: "Hand the seat back",
  giveTo: (name: string): string => `Give the seat to ${name}`,
  rename: "Change your name",
  sit: "Take a seat",
  save: "Save",
  settings: "Table settings",
  hostOnly: "Only the host can change these.",
  clock: "Turn clock",
  clockHint: "When the time runs out, a safe move is played for that player.",
  clockChoice: (seconds: number): string => {
    if (seconds === 0) return "Off";
    return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
  },
  standIns: "Bots stand in",
  standInsHint: "If someone loses their connection, a bot plays for them until they are back.",
  allowSpectators: "Allow spectators",
  allowSpectatorsHint: "They never see a hidden card while it matters.",
  locked: "Lock the table",
  lockedHint: "Nobody new gets in, even with the code.",
};
