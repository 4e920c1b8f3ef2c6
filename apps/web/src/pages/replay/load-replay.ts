import { t } from "@lingui/core/macro";
import { plainSeat } from "@matchtable/protocol";
import {
  beginsRound,
  heardBy,
  isRefusal,
  type Match,
  type MatchRecord,
  type Refusal,
  type Told,
} from "@matchtable/rules";
import {
  RECORD_LIMITS,
  RECORD_TOO_LARGE,
  readRecord,
  replayRecord,
  verifyRecord,
} from "@matchtable/rules/replay";
import type { MessagePageProps } from "../../features/page/message-page.tsx";
import type { Frame, Timeline } from "../../features/playback/timeline.ts";
import { GAMES } from "../../games/registry.ts";
import { refusalText } from "../../i18n/index.ts";
import type { Viewpoint } from "../../session/route.ts";
import { api } from "../../session/server.ts";
import { loadGameUi } from "../../stage/game-listing.ts";
import type { GameUi } from "../../stage/game-ui.ts";

/** A record that has passed its checks, played through. */
export interface LoadedReplay {
  readonly record: MatchRecord;
  readonly ui: GameUi;
  /** The match after each number of actions. */
  readonly steps: readonly Match[];
}

export async function fetchReplay(id: string): Promise<LoadedReplay | MessagePageProps> {
  return playThrough(JSON.stringify(await api.replay(id)));
}

export async function readReplayFile(file: File): Promise<LoadedReplay | MessagePageProps> {
  if (file.size > RECORD_LIMITS.bytes) return refused(RECORD_TOO_LARGE);
  const json = await file.text().catch(() => undefined);
  return json === undefined ? damaged(t`This file could not be read.`) : playThrough(json);
}

async function playThrough(json: string): Promise<LoadedReplay | MessagePageProps> {
  const record = readRecord(json);
  if (isRefusal(record)) return refused(record);
  // Before the check, whose finding may quote one of the game's refusals.
  const ui = await loadGameUi(GAMES[record.game]);
  const fault = verifyRecord(record);
  if (fault?.error.code === "newer-record") return refused(fault);
  if (fault) return damaged(t`It is damaged or has been altered. ${{ reason: refusalText(fault.error) }}`);
  const steps: Match[] = [];
  replayRecord(record, (step) => steps.push(step));
  return { record, steps, ui };
}

function refused({ error }: Refusal): MessagePageProps {
  const text = refusalText(error);
  if (error.code === "newer-record") return { title: t`This replay needs a newer Matchtable`, text };
  return error.code === "record-too-large" ? { title: t`This file is too large`, text } : damaged(text);
}

function damaged(text: string): MessagePageProps {
  return { title: t`This replay cannot be played`, text };
}

export function timelineOf(replay: LoadedReplay, viewpoint: Viewpoint): Timeline {
  const { record, steps } = replay;
  return {
    seats: record.seats.map(plainSeat),
    options: replay.ui.game.options.parse(record.options),
    last: steps.length - 1,
    rounds: steps.flatMap((step, index) => (beginsRound(steps[0] as Match, step) ? [index] : [])),
    frameAt: (index) => frameOf(replay, index, viewpoint),
  };
}

function frameOf({ record, steps, ui }: LoadedReplay, index: number, viewpoint: Viewpoint): Frame {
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
