import type { GameTypes } from "@matchtable/rules";
import type { GameUi, TableProps } from "../games/game-ui.ts";
import type { Scene } from "./session.ts";

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** What a table needs beyond the position: whether it can be played on, and the time. */
export type Controls = Pick<TableProps<GameTypes>, "live" | "pending" | "offline" | "play" | "now">;

/** One moment of a match, wherever it came from: the live table, a rewind or a replay. */
export type Position = Omit<TableProps<GameTypes>, keyof Controls>;

export function positionOf(ui: GameUi, { state, view, options, beat, events }: Scene): Position | undefined {
  if (!view) return undefined;
  const { seats, awaiting, deadline } = state;
  return { view, options, seats, awaiting, deadline, beat, history: recalled(ui, view.board, events) };
}

/** What the game still lets a person see of past events. */
function recalled({ game }: GameUi, board: object, events: Position["history"]): Position["history"] {
  return game.recall ? events.flatMap((event) => game.recall?.(board, event) ?? []) : events;
}

export function sentences(
  ui: GameUi,
  { seats, view }: Position,
  events: Position["history"],
): readonly string[] {
  const names = seats.map(({ name }) => isolated(name));
  return events.flatMap((event) => ui.describe(event, names, view.seat) ?? []);
}

/** Left bare in a sentence, a right-to-left name would swap places with the number after it. */
function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
