import { t } from "@lingui/core/macro";
import { plainSeat, type SeatInfo } from "@matchtable/protocol";
import {
  beginsRound,
  heardBy,
  type Match,
  type MatchRecord,
  matchStatus,
  type Told,
} from "@matchtable/rules";
import { replayRecord } from "@matchtable/rules/replay";
import type { Frame, Timeline } from "../../features/playback/timeline.ts";
import { isolated } from "../../i18n/isolated.ts";
import type { Viewpoint } from "../../session/route.ts";
import type { GameUi } from "../../stage/game-ui.ts";

/** A record that has passed its checks, played through. */
export interface LoadedReplay {
  readonly record: MatchRecord;
  /** Its `game` is the revision by which the match was played. */
  readonly ui: GameUi;
  /** The match after each number of actions. */
  readonly steps: readonly Match[];
}

export function replayOf(record: MatchRecord, newest: GameUi): LoadedReplay {
  const steps: Match[] = [];
  replayRecord(record, (step) => steps.push(step));
  return { record, steps, ui: { ...newest, game: (steps[0] as Match).game } };
}

/** The seats after `index` actions. A bot plays on for one that has resigned. */
export function seatsAt({ record, steps }: LoadedReplay, index: number): readonly SeatInfo[] {
  const resigned = steps[index]?.resigned;
  return record.seats
    .map(plainSeat)
    .map((info, seat) => (resigned?.includes(seat) ? { ...info, resigned: true, bot: "normal" } : info));
}

export function timelineOf(replay: LoadedReplay, viewpoint: Viewpoint): Timeline {
  const { record, steps } = replay;
  return {
    seats: seatsAt(replay, 0),
    options: replay.ui.game.options.parse(record.options),
    last: steps.length - 1,
    rounds: steps.flatMap((step, index) => (beginsRound(steps[0] as Match, step) ? [index] : [])),
    frameAt: (index) => frameOf(replay, index, viewpoint),
  };
}

function frameOf(replay: LoadedReplay, index: number, viewpoint: Viewpoint): Frame {
  const { record, steps, ui } = replay;
  const match = steps[index] as Match;
  const { game, state, events } = match;
  const status = matchStatus(match);
  const board = game.board(state);
  const action = record.actions[index - 1];
  const resigner = action && "resign" in action ? record.seats[action.resign] : undefined;
  const common = {
    at: action?.at ?? record.startedAt,
    awaiting: status.over ? [] : status.awaiting,
    seats: match.resigned && seatsAt(replay, index),
    note: resigner && t`${{ name: isolated(resigner.name) }} resigned.`,
  };
  if (viewpoint === "open") {
    const secrets = record.seats.map((_, seat) => ui.openSecret?.(state, seat) ?? game.secret(state, seat));
    return { ...common, view: { board }, secrets, events: events.map(fullest) };
  }
  const seat = viewpoint === "spectator" ? undefined : viewpoint;
  const view = seat === undefined ? { board } : { board, seat, secret: game.secret(state, seat) };
  return { ...common, view, events: events.map((told) => heardBy(told, seat)) };
}

/** A private form only adds to the public one, so the longest tells the most. */
function fullest<Event>({ everyone, only = {} }: Told<Event>): Event {
  const size = (event: Event): number => JSON.stringify(event).length;
  return Object.values(only).reduce((most, event) => (size(event) > size(most) ? event : most), everyone);
}
