import type { Reaction } from "./intents.ts";

export interface GameEvent {
  readonly type: string;
}

/** Holds either `text` or `reaction`. */
export interface ChatLine {
  readonly seq: number;
  readonly member: string;
  readonly name: string;
  /** Everyone reads the players' channel, in which the host also writes. Players never receive the spectators'. */
  readonly channel: "players" | "spectators";
  readonly text?: string;
  readonly reaction?: Reaction;
  /** In a crowd, how many spectators reacted so at once, if more than one. The line names the first. */
  readonly count?: number;
}

/** From whoever runs the server, to everyone. */
export interface ServerAnnouncement {
  readonly id: string;
  readonly text: string;
}

/** Sent once on each connection, after the first state. */
export interface Welcome {
  readonly member: string;
  /** Table time. */
  readonly now: number;
  /** Recent events of this match, as this viewer may recall them. */
  readonly history: readonly GameEvent[];
  readonly chat: readonly ChatLine[];
}

export interface ServerMessages {
  readonly welcome: Welcome;
  /** What a move, a timer or the deal did. The patch that shows the outcome comes directly after. */
  readonly events: readonly GameEvent[];
  readonly chat: ChatLine;
  /** All the lines again, after one was deleted or its writer renamed. */
  readonly chatHistory: readonly ChatLine[];
}

/** How many events and chat lines a table and its clients keep. */
export const HISTORY_LENGTH = 200;
export const CHAT_LENGTH = 50;

/** WebSocket close codes after which a client must not rejoin by itself. After any other, it should. */
export const CLOSE_CODES = {
  removed: 4101,
  "spectators-off": 4102,
  "too-many-tabs": 4103,
} as const;

export type CloseReason = keyof typeof CLOSE_CODES;
