import { refusal } from "@matchtable/protocol";
import {
  type Action,
  advance,
  beginsRound,
  isRefusal,
  type Match,
  matchKey,
  matchStatus,
  type Refusal,
  type Status,
  startMatch,
  termsOf,
} from "@matchtable/rules";
import { gameAt } from "@matchtable/rules/games";
import type { Entry, Lobby } from "./entry.ts";

/** The match at a table. Its views are drawn before a step is stored, so a step that cannot be shown never is. */
export interface Play {
  readonly match: Match;
  readonly status: Status;
  readonly board: object;
  readonly secrets: readonly object[];
  /** Whether a person had a seat at the deal. */
  readonly hadPeople: boolean;
  /** How many steps have followed the deal, the steps that began a round, and what the deal announced. */
  readonly step: number;
  readonly rounds: readonly number[];
  readonly deal: Pick<Match, "events">;
  readonly eventCount: number;
  /** Table times: the deal, the latest step, the start of this turn or wait for "ready", and that wait's first "ready". */
  readonly dealtAt: number;
  readonly stepAt: number;
  readonly turnAt: number;
  readonly firstReadyAt: number | undefined;
}

/** An entry that is one of the match's actions. */
export type StepEntry = Extract<Entry, { type: "move" | "timer" | "end" | "resign" }>;

export function isStep(entry: Entry): entry is StepEntry {
  return entry.type === "move" || entry.type === "timer" || entry.type === "end" || entry.type === "resign";
}

export function actionOf(entry: StepEntry): Action {
  const { at } = entry;
  if (entry.type === "move") return { at, seat: entry.seat, move: entry.move };
  if (entry.type === "resign") return { at, resign: entry.seat, ...(entry.ends && { end: true }) };
  return entry.type === "end" ? { at, end: true } : { at, timer: true };
}

/** The reverse of `actionOf`. Its fields are in a live entry's order, by which the store's listings pass over moves. */
export function entryOf(action: Action): StepEntry {
  const { at } = action;
  if ("move" in action) return { at, type: "move", seat: action.seat, move: action.move };
  if ("resign" in action) return { at, type: "resign", seat: action.resign, ends: action.end === true };
  return { at, type: "end" in action ? "end" : "timer" };
}

export function contributionsOf({ seats }: Lobby): (string | null)[] {
  return seats.map(({ bits }) => bits ?? null);
}

export function dealt(lobby: Lobby, revision: number, at: number): Play | Refusal {
  const game = gameAt(lobby.game, revision);
  if (!game) return refusal("unknown-revision");
  const terms = termsOf(game, lobby);
  const match = startMatch(game, terms, matchKey(lobby.seed, contributionsOf(lobby)), at);
  const times = { dealtAt: at, stepAt: at, turnAt: at, firstReadyAt: undefined };
  const steps = { step: 0, rounds: [0], deal: { events: match.events }, eventCount: match.events.length };
  const hadPeople = terms.people.length > 0;
  return { match, status: matchStatus(match), ...viewsOf(match, terms.seats), hadPeople, ...steps, ...times };
}

export function stepped(before: Play, action: Action): Play | Refusal {
  const match = advance(before.match, action);
  if (isRefusal(match)) return match;
  const { at } = action;
  const status = matchStatus(match);
  const { board, secrets } = viewsOf(match, before.secrets.length);
  const same = before.status.turn === status.turn && awaitsReady(before.status) === awaitsReady(status);
  const someoneReady =
    same && awaitsReady(status) && awaitedBy(status).length < awaitedBy(before.status).length;
  return {
    match,
    status,
    board,
    secrets,
    hadPeople: before.hadPeople,
    step: before.step + 1,
    rounds: beginsRound(before.deal, match) ? [...before.rounds, before.step + 1] : before.rounds,
    deal: before.deal,
    eventCount: before.eventCount + match.events.length,
    dealtAt: before.dealtAt,
    stepAt: at,
    turnAt: same ? before.turnAt : at,
    firstReadyAt: (same ? before.firstReadyAt : undefined) ?? (someoneReady ? at : undefined),
  };
}

/** The same match with its views drawn again, as a pause begins or ends. */
export function redrawn(play: Play, paused: boolean): Play {
  const { game, state } = play.match;
  const shown = paused && game.whilePaused ? game.whilePaused(state) : state;
  return { ...play, ...viewsOf({ game, state: shown }, play.secrets.length) };
}

function viewsOf(
  { game, state }: Pick<Match, "game" | "state">,
  seats: number,
): Pick<Play, "board" | "secrets"> {
  const secrets: object[] = [];
  for (let seat = 0; seat < seats; seat++) secrets.push(game.secret(state, seat));
  return { board: game.board(state), secrets };
}

export function hasResigned(play: Play | undefined, seat: number): boolean {
  return play?.match.resigned?.includes(seat) ?? false;
}

export function awaitsReady(status: Status): boolean {
  return !status.over && status.pause === true;
}

const NOBODY: readonly number[] = [];

export function awaitedBy(status: Status | undefined): readonly number[] {
  return !status || status.over ? NOBODY : status.awaiting;
}
