import type { Reaction } from "@matchtable/protocol";

const reactions: Readonly<Record<Reaction, string>> = {
  clap: "Well played",
  laugh: "Ha ha",
  wow: "Wow",
  think: "Hmm",
  oops: "Oops",
  heart: "Love it",
};

export const chat = {
  lines: "Messages",
  empty: "No messages yet. Say hello!",
  message: "Message",
  toPlayers: "Message the table",
  toSpectators: "Message other spectators",
  aside: "To spectators only",
  send: "Send",
  quick: "Quick reactions",
  reactions,
  said: (name: string, text: string): string => `${name} says: ${text}`,
};
