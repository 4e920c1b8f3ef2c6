import type { BotLevel } from "@matchtable/rules";

export const kit = {
  close: "Close",
  tip: (text: string): string => `Tip: ${text}`,
  dismissTip: "Got it",
  you: "(you)",
  bot: (level: BotLevel): string => `${level} bot`,
  someBot: "bot",
  offline: "offline",
  standIn: "bot standing in",
  toPlay: "to play",
  secondsLeft: (seconds: number): string => `${seconds} ${seconds === 1 ? "second" : "seconds"} left`,
  clock: (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
};
