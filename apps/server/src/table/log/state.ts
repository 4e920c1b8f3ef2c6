import { CHAT_LENGTH, refusal, type TableStatus } from "@matchtable/protocol";
import {
  type Action,
  advance,
  isRefusal,
  type Match,
  matchKey,
  type Refusal,
  type Status,
  startMatch,
  termsOf,
} from "@matchtable/rules";
import { gameAt } from "@matchtable/rules/games";
import type { Change, Entry, Lobby } from "./entry.ts";

/** The match at a table. Its views are drawn before a step is stored, so a step that cannot be shown never is. */
export interface Play {
  readonly match: Match;
  readonly status: Status;
  readonly board: object;
  readonly secrets: readonly object[];
  /** Table times: the deal, the latest step, the start of this turn or wait for "ready", and that wait's first "ready". */
  readonly dealtAt: number;
  readonly stepAt: number;
  readonly turnAt: number;
  readonly firstReadyAt: number | undefined;
}

/** A table, as its log has made it. */
export interface TableState {
  readonly code: string;
  readonly seq: number;
  /** The turn at which this lobby opened. */
  readonly openTurn: number;
  readonly at: number;
  /** When the turn clock was last set, or the store last failed. The current turn gets its full time from then. */
  readonly clockSetAt: number;
  readonly lobby: Lobby;
  readonly play: Play | undefined;
}

type Opening = Extract<Entry, { type: "open" }>;

export function opened(code: string, seq: number, { at, lobby, turn }: Opening): TableState {
  return { code, seq, openTurn: turn, at, clockSetAt: at, lobby, play: undefined };
}

export function statusOf({ play }: TableState): TableStatus {
  if (!play) return "lobby";
  return play.status.over ? "finished" : "playing";
}

export function turnOf({ openTurn, play }: TableState): number {
  return play ? openTurn + 1 + play.status.turn : openTurn;
}

export function lastReplayOf({ lobby, play }: TableState): string | undefined {
  return play?.status.over ? lobby.replayId : lobby.lastReplayId;
}

/** Playing an entry for the first time and reading it back from the log are both this function. */
export function apply(state: TableState, entry: Entry): TableState | Refusal {
  const seq = state.seq + 1;
  const { at } = entry;
  switch (entry.type) {
    case "open":
      return opened(state.code, seq, entry);
    case "arrange": {
      const lobby = arranged(state.lobby, entry);
      const clockSetAt =
        lobby.settings.turnSeconds === state.lobby.settings.turnSeconds ? state.clockSetAt : at;
      return { ...state, seq, at, clockSetAt, lobby };
    }
    case "chat":
      return { ...state, seq, at, lobby: { ...state.lobby, chat: withLine(state.lobby.chat, entry.line) } };
    default: {
      const play =
        entry.type === "start"
          ? dealt(state.lobby, entry.revision, at)
          : stepped(state.play, actionOf(entry));
      return isRefusal(play) ? play : { ...state, seq, at, play };
    }
  }
}

export function actionOf(entry: Extract<Entry, { type: "move" | "timer" }>): Action {
  return entry.type === "move"
    ? { at: entry.at, seat: entry.seat, move: entry.move }
    : { at: entry.at, timer: true };
}

function arranged(lobby: Lobby, { set, admit, dismiss }: Extract<Change, { type: "arrange" }>): Lobby {
  if (!admit && !dismiss) return { ...lobby, ...set };
  const kept = lobby.members.filter(({ id }) => id !== dismiss && id !== admit?.id);
  return { ...lobby, ...set, members: admit ? [...kept, admit] : kept };
}

/** Each channel keeps its own share, so that a crowd cannot push the players' lines out. */
function withLine(chat: Lobby["chat"], line: Lobby["chat"][number]): Lobby["chat"] {
  const oldest = chat.filter(({ channel }) => channel === line.channel).at(-CHAT_LENGTH);
  return [...chat.filter((kept) => kept !== oldest), line];
}

function dealt(lobby: Lobby, revision: number, at: number): Play | Refusal {
  const game = gameAt(lobby.game, revision);
  if (!game) return refusal("unknown-revision");
  const terms = termsOf(game, lobby);
  const key = matchKey(lobby.seed, contributionsOf(lobby));
  return withViews(startMatch(game, terms, key, at), terms.seats, at);
}

export function contributionsOf({ seats }: Lobby): (string | null)[] {
  return seats.map(({ bits }) => bits ?? null);
}

function stepped(play: Play | undefined, action: Action): Play | Refusal {
  if (!play) return refusal("not-started");
  const match = advance(play.match, action);
  if (isRefusal(match)) return match;
  return withViews(match, play.secrets.length, action.at, play);
}

function withViews(match: Match, seats: number, at: number, before?: Play): Play {
  const { game, state } = match;
  const status = game.status(state);
  const secrets: object[] = [];
  for (let seat = 0; seat < seats; seat++) secrets.push(game.secret(state, seat));
  const same = before?.status.turn === status.turn && awaitsReady(before.status) === awaitsReady(status);
  const someoneReady =
    same && awaitsReady(status) && awaitedBy(status).length < awaitedBy(before.status).length;
  return {
    match,
    status,
    board: game.board(state),
    secrets,
    dealtAt: before?.dealtAt ?? at,
    stepAt: at,
    turnAt: same ? before.turnAt : at,
    firstReadyAt: (same ? before.firstReadyAt : undefined) ?? (someoneReady ? at : undefined),
  };
}

export function awaitsReady(status: Status): boolean {
  return !status.over && status.pause === true;
}

const NOBODY: readonly number[] = [];

export function awaitedBy(status: Status | undefined): readonly number[] {
  return !status || status.over ? NOBODY : status.awaiting;
}
