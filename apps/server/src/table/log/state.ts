import { CHAT_LENGTH, refusal, type TableInfo, type TableStatus } from "@matchtable/protocol";
import { isRefusal, type Refusal } from "@matchtable/rules";
import type { Change, Entry, Lobby, Member } from "./entry.ts";
import { afterMove, type MissedTurns, NONE_MISSED, withoutTimeouts } from "./missed-turns.ts";
import { actionOf, awaitedBy, dealt, type Play, redrawn, type StepEntry, stepped } from "./play.ts";
import { withResult } from "./tally.ts";

/** A table, as its log has made it. */
export interface TableState {
  readonly code: string;
  readonly seq: number;
  /** The turn at which this lobby opened. */
  readonly openTurn: number;
  readonly at: number;
  /** When the turn clock was last set, or a live table's store last failed. The current turn gets its full time from then. */
  readonly clockSetAt: number;
  /** The turn clock does not run out before this table time. */
  readonly extendedTo?: number;
  /** At a slow table: the wall-clock time at `at`. */
  readonly wall?: number;
  readonly lobby: Lobby;
  readonly play: Play | undefined;
  readonly pause: TableInfo["pause"];
  readonly missed: MissedTurns;
}

type Opening = Extract<Entry, { type: "open" }>;

export function opened(code: string, seq: number, { at, wall, lobby, turn }: Opening): TableState {
  return {
    code,
    seq,
    openTurn: turn,
    at,
    clockSetAt: at,
    wall,
    lobby,
    play: undefined,
    pause: undefined,
    missed: NONE_MISSED,
  };
}

export function statusOf({ play }: TableState): TableStatus {
  if (!play) return "lobby";
  return play.status.over ? "finished" : "playing";
}

export function turnOf({ openTurn, play }: TableState): number {
  return play ? openTurn + 1 + play.status.turn : openTurn;
}

/** Nobody is awaited during a pause. */
export function awaitingOf({ play, pause }: TableState): readonly number[] {
  return awaitedBy(pause ? undefined : play?.status);
}

export function lastReplayOf({ lobby, play }: TableState): string | undefined {
  // A replay's id cannot be guessed, so keeping it back withholds the replay and its seed.
  if (lobby.party?.withheld) return undefined;
  return play?.status.over ? lobby.replayId : lobby.lastReplayId;
}

/** Playing an entry for the first time and reading it back from the log are both this function. */
export function apply(state: TableState, entry: Entry): TableState | Refusal {
  const next = changed(state, entry);
  return entry.wall === undefined || isRefusal(next) ? next : { ...next, wall: entry.wall };
}

function changed(state: TableState, entry: Entry): TableState | Refusal {
  const seq = state.seq + 1;
  const { at } = entry;
  const { lobby, play } = state;
  switch (entry.type) {
    case "open":
      return opened(state.code, seq, entry);
    case "arrange": {
      const next = arranged(lobby, entry);
      const { turnSeconds, slow } = next.settings;
      if (turnSeconds !== lobby.settings.turnSeconds || slow !== lobby.settings.slow)
        return { ...state, seq, at, clockSetAt: at, extendedTo: undefined, lobby: next };
      return { ...state, seq, at, extendedTo: entry.extendedTo ?? state.extendedTo, lobby: next };
    }
    case "chat":
      return { ...state, seq, at, lobby: { ...lobby, chat: withLine(lobby.chat, entry.line) } };
    case "deleteChat":
      return {
        ...state,
        seq,
        at,
        lobby: { ...lobby, chat: lobby.chat.filter((line) => line.seq !== entry.line) },
      };
    case "start": {
      const first = dealt(lobby, entry.revision, at);
      return isRefusal(first) ? first : { ...state, seq, at, play: first };
    }
    case "pause":
    case "resume": {
      if (!play) return refusal("not-started");
      const by = lobby.members.find(({ id }) => id === entry.by)?.name;
      const pause = entry.type === "pause" ? { at, by } : undefined;
      const missed = withoutTimeouts(state.missed);
      return {
        ...state,
        seq,
        at,
        pause,
        missed,
        lobby: withoutAsks(lobby),
        play: redrawn(play, Boolean(pause)),
      };
    }
    default:
      return afterStep(state, entry, seq);
  }
}

function afterStep(state: TableState, entry: StepEntry, seq: number): TableState | Refusal {
  if (!state.play) return refusal("not-started");
  if (state.pause && (entry.type === "move" || entry.type === "timer")) return refusal("paused");
  const play = stepped(state.play, actionOf(entry));
  if (isRefusal(play)) return play;
  const { at } = entry;
  let { lobby, missed } = state;
  const copied = play.step <= (lobby.practice?.at ?? 0);
  if (entry.type === "move" && !copied) missed = afterMove(missed, entry, state.play.status.turn, lobby);
  if (entry.type === "resign") {
    const seats = lobby.seats.map(({ asks, ...occupant }, seat) =>
      seat === entry.seat ? { ...occupant, bot: "normal" as const } : { ...occupant, asks },
    );
    lobby = { ...lobby, seats };
  }
  if (!play.status.over)
    return { ...state, seq, at, lobby, missed, play: state.pause ? redrawn(play, true) : play };
  // A party keeps its own standings, and a tally would give away the replay's id.
  // Practice counts for nothing.
  lobby = {
    ...withoutAsks(lobby),
    tally: lobby.party || lobby.practice ? undefined : withResult(lobby, play.status),
  };
  return { ...state, seq, at, lobby, missed, play, pause: undefined };
}

export function withoutAsks(lobby: Lobby): Lobby {
  return { ...lobby, seats: lobby.seats.map(({ asks: _, ...occupant }) => occupant) };
}

function arranged(
  lobby: Lobby,
  { set, admit, displace, dismiss }: Extract<Change, { type: "arrange" }>,
): Lobby {
  if (!admit && !dismiss) return { ...lobby, ...set };
  const kept = lobby.members
    .filter(({ id }) => id !== dismiss && id !== admit?.id)
    .map((member) => (member.id === displace?.id ? displace : member));
  const next = { ...lobby, ...set, members: admit ? [...kept, admit] : kept };
  return admit && lobby.members.some(({ id }) => id === admit.id) ? withName(next, admit) : next;
}

/** A name that was changed is gone from the chat and the tally too. */
function withName(lobby: Lobby, { id, name }: Member): Lobby {
  const named = <Item extends { readonly member?: string }>(item: Item): Item =>
    item.member === id ? { ...item, name } : item;
  const { chat, tally } = lobby;
  return { ...lobby, chat: chat.map(named), tally: tally && { ...tally, wins: tally.wins.map(named) } };
}

/** Each channel keeps its own share, so that a crowd cannot push the players' lines out. */
function withLine(chat: Lobby["chat"], line: Lobby["chat"][number]): Lobby["chat"] {
  const oldest = chat.filter(({ channel }) => channel === line.channel).at(-CHAT_LENGTH);
  return [...chat.filter((kept) => kept !== oldest), line];
}
