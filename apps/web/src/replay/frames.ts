import { HISTORY_LENGTH } from "@matchtable/protocol";
import type { GameUi } from "../games/game-ui.ts";
import { type Controls, type Position, recalled } from "../table/position.ts";

/** A match after one step, as one viewer sees it. */
export interface Frame extends Pick<Position, "view" | "awaiting" | "secrets"> {
  /** Table time. */
  readonly at: number;
  readonly events: Position["history"];
}

/** The frames of a match, counted from the deal: a whole record, or what a spectator has fetched so far. */
export interface Reel extends Pick<Position, "seats" | "options"> {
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
export interface Still {
  readonly position: Position;
  readonly frame: Frame;
}

export function stillAt(ui: GameUi, reel: Reel, { at, id, stepped }: Cursor): Still | undefined {
  const frame = reel.frameAt(at);
  if (!frame) return undefined;
  const { view, awaiting, secrets, events } = frame;
  const history = recalled(ui, view.board, eventsUpTo(reel, at));
  // Below zero, so that it never equals a live table's.
  const beat = { id: -1 - id, events: stepped ? events : [] };
  const { seats, options } = reel;
  return { frame, position: { view, awaiting, secrets, seats, options, history, beat } };
}

function eventsUpTo(reel: Reel, at: number): Frame["events"] {
  const events: Frame["events"][number][] = [];
  for (let index = at; index >= 0 && events.length < HISTORY_LENGTH; index--) {
    const frame = reel.frameAt(index);
    if (!frame) break;
    events.unshift(...frame.events);
  }
  return events;
}

export function controlsAt({ frame }: Still): Controls {
  return { live: false, pending: false, now: () => frame.at };
}
