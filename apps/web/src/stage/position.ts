import type { GameTypes } from "@matchtable/rules";
import { isolated } from "../i18n/index.ts";
import type { SeenTable } from "../session/session.ts";
import type { GameUi, TableProps } from "./game-ui.ts";

/** What a table needs beyond the position: whether it can be played on, and the time. */
export type PlayProps = Pick<
  TableProps<GameTypes>,
  "live" | "pending" | "offline" | "play" | "now" | "skipLesson"
>;

/** A position of a match, wherever it came from: the live table, a rewind or a replay. */
export type Position = Omit<TableProps<GameTypes>, keyof PlayProps>;

export function positionOf(
  ui: GameUi,
  { state, view, options, latestEvents, events }: SeenTable,
): Position | undefined {
  if (!view) return undefined;
  const { seats, awaiting, deadline, paused } = state;
  return {
    view,
    options,
    seats,
    awaiting,
    deadline: paused ? undefined : deadline,
    paused,
    slow: state.settings.slow,
    practice: state.practice !== undefined,
    latestEvents,
    history: recalled(ui, view.board, events),
  };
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
export function namesOf({ seats }: Pick<Position, "seats">): readonly string[] {
  return seats.map(({ name }) => isolated(name));
}
