import { HISTORY_LENGTH } from "@matchtable/protocol";
import type { GameUi } from "../../stage/game-ui.ts";
import { type PlayProps, type Position, recalled } from "../../stage/position.ts";

/** A match after one step, as one viewer sees it. */
export interface Frame extends Pick<Position, "view" | "awaiting" | "secrets"> {
  /** Table time. */
  readonly at: number;
  readonly events: Position["history"];
  /** In place of the timeline's, once they differ. */
  readonly seats?: Position["seats"];
  /** What happened that the game has no event for. */
  readonly note?: string;
}

/** The frames of a match, counted from the deal: a whole record, or what a spectator has fetched so far. */
export interface Timeline extends Pick<Position, "seats" | "options"> {
  readonly last: number;
  /** The frames at which a round is dealt. */
  readonly rounds: readonly number[];
  frameAt(index: number): Frame | undefined;
}

export interface Cursor {
  readonly at: number;
  /** Counts the moves of the cursor. */
  readonly id: number;
  /** It came from the frame just before, so the step can be animated. */
  readonly stepped: boolean;
}

/** A position with the time at which its clocks stand. */
export interface ShownFrame {
  readonly position: Position;
  readonly frame: Frame;
}

export function showFrame(
  ui: GameUi,
  timeline: Timeline,
  { at, id, stepped }: Cursor,
): ShownFrame | undefined {
  const frame = timeline.frameAt(at);
  if (!frame) return undefined;
  const { view, awaiting, secrets, events, seats = timeline.seats } = frame;
  const history = recalled(ui, view.board, eventsUpTo(timeline, at));
  // Below zero, so that it never equals a live table's.
  const latestEvents = { id: -1 - id, events: stepped ? events : [] };
  const { options } = timeline;
  return { frame, position: { view, awaiting, secrets, seats, options, history, latestEvents } };
}

function eventsUpTo(timeline: Timeline, at: number): Frame["events"] {
  const events: Frame["events"][number][] = [];
  for (let index = at; index >= 0 && events.length < HISTORY_LENGTH; index--) {
    const frame = timeline.frameAt(index);
    if (!frame) break;
    events.unshift(...frame.events);
  }
  return events;
}

export function playPropsAt({ frame }: ShownFrame): PlayProps {
  return { live: false, pending: false, now: () => frame.at };
}
