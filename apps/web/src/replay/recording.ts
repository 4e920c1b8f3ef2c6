import {
  beginsRound,
  heardBy,
  isRefusal,
  type Match,
  type MatchRecord,
  type Refusal,
  refuse,
  type Told,
} from "@matchtable/rules";
import {
  RECORD_LIMITS,
  RECORD_TOO_LARGE,
  readRecord,
  replayRecord,
  verifyRecord,
} from "@matchtable/rules/replay";
import type { GameUi } from "../games/game-ui.ts";
import { loadGameUi } from "../games/load.ts";
import { replay as text } from "../messages/replay.ts";
import { shell } from "../messages/shell.ts";
import type { Viewpoint } from "../shell/route.ts";
import { api } from "../shell/server.ts";
import type { Frame, Reel } from "./frames.ts";

/** A record that has passed its checks, played through. */
export interface Recording {
  readonly record: MatchRecord;
  readonly ui: GameUi;
  /** The match after each number of actions. */
  readonly steps: readonly Match[];
}

export async function fetchRecording(id: string): Promise<Recording | Refusal> {
  return recordingOf(JSON.stringify(await api.replay(id)));
}

export async function readRecording(file: File): Promise<Recording | Refusal> {
  if (file.size > RECORD_LIMITS.bytes) return RECORD_TOO_LARGE;
  const json = await file.text().catch(() => undefined);
  return json === undefined ? refuse("bad-record", text.unreadable) : recordingOf(json);
}

async function recordingOf(json: string): Promise<Recording | Refusal> {
  const record = readRecord(json);
  if (isRefusal(record)) return record;
  const fault = verifyRecord(record);
  if (fault?.error.code === "newer-record") return fault;
  if (fault) return refuse("bad-record", text.altered(shell.refusal(fault.error)));
  const steps: Match[] = [];
  replayRecord(record, (step) => steps.push(step));
  return { record, steps, ui: await loadGameUi(record.game) };
}

export function reelOf(recording: Recording, viewpoint: Viewpoint): Reel {
  const { record, steps } = recording;
  return {
    seats: record.seats.map((seat) => ({ ...seat, connected: true, standIn: false, contributed: false })),
    options: recording.ui.game.options.parse(record.options),
    last: steps.length - 1,
    rounds: steps.flatMap((step, index) => (beginsRound(steps[0] as Match, step) ? [index] : [])),
    frameAt: (index) => frameOf(recording, index, viewpoint),
  };
}

function frameOf({ record, steps, ui }: Recording, index: number, viewpoint: Viewpoint): Frame {
  const { game, state, events } = steps[index] as Match;
  const status = game.status(state);
  const board = game.board(state);
  const at = record.actions[index - 1]?.at ?? record.startedAt;
  const awaiting = status.over ? [] : status.awaiting;
  if (viewpoint === "open") {
    const secrets = record.seats.map((_, seat) => ui.openSecret?.(state, seat) ?? game.secret(state, seat));
    return { at, awaiting, view: { board }, secrets, events: events.map(fullest) };
  }
  const seat = viewpoint === "spectator" ? undefined : viewpoint;
  const view = seat === undefined ? { board } : { board, seat, secret: game.secret(state, seat) };
  return { at, awaiting, view, events: events.map((told) => heardBy(told, seat)) };
}

/** A private form only adds to the public one, so the longest tells the most. */
function fullest<Event>({ everyone, only = {} }: Told<Event>): Event {
  const size = (event: Event): number => JSON.stringify(event).length;
  return Object.values(only).reduce((most, event) => (size(event) > size(most) ? event : most), everyone);
}
