import type { GameTypes } from "@matchtable/rules";
import type { GameUi, TableProps } from "../games/game-ui.ts";
import { isolated } from "../kit/index.ts";
import type { Scene } from "./session.ts";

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
export function recalled({ game }: GameUi, board: object, events: Position["history"]): Position["history"] {
  return game.recall ? events.flatMap((event) => game.recall?.(board, event) ?? []) : events;
}

export function sentences(ui: GameUi, position: Position, events: Position["history"]): readonly string[] {
  const names = namesOf(position);
  return events.flatMap((event) => ui.describe(event, names, position.view.seat) ?? []);
}

/** Ready to go into a sentence. */
export function namesOf({ seats }: Position): readonly string[] {
  return seats.map(({ name }) => isolated(name));
}
