import { NAMED_WATCHERS, seatOf, type TableInfo, type TableSnapshot } from "@matchtable/protocol";
import { commitmentTo, type GameId } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import type { Services } from "../../services.ts";
import { isAbandoned, playedByStandIn, turnDeadline } from "../clock/next-deadline.ts";
import type { Presence } from "../clock/presence.ts";
import { isAmong } from "../lobby/moderation.ts";
import type { SeatRequests } from "../lobby/seat-requests.ts";
import { hasResigned } from "../log/play.ts";
import { awaitingOf, lastReplayOf, statusOf, type TableState, turnOf } from "../log/state.ts";
import { NO_TALLY } from "../log/tally.ts";

interface Shown {
  readonly state: TableState;
  readonly presence: Presence;
  readonly seatRequests: SeatRequests;
  readonly suspended: boolean;
  readonly services: Pick<Services, "operator">;
}

type LobbyPart = Pick<
  TableInfo,
  "options" | "pack" | "commitment" | "seats" | "spectators" | "watchers" | "seatRequests"
>;

/** Builds a table's synced state, field by permitted field. Each seat's secret is in it, for the room to filter. */
export class SnapshotBuilder {
  /** What an ordinary move leaves alone, with what it was made from. */
  #cached:
    | { readonly lobby: object; readonly missed: object; readonly version: number; readonly part: LobbyPart }
    | undefined;
  /** The seats with their secrets. One whose secret is unchanged stays the same object, and is skipped. */
  #dealt: TableSnapshot["seats"] = [];

  build(table: Shown): TableSnapshot {
    const { state, presence, suspended } = table;
    const { lobby, play, pause, missed } = state;
    const version = presence.version + table.seatRequests.version;
    if (this.#cached?.lobby !== lobby || this.#cached.missed !== missed || this.#cached.version !== version) {
      this.#cached = { lobby, missed, version, part: lobbyPartOf(table) };
      this.#dealt = [];
    }
    const { options, pack, commitment, seats, spectators, watchers, seatRequests } = this.#cached.part;
    const { game } = lobby;
    if (play) {
      this.#dealt = seats.map((seat, index) => {
        const [before, secret] = [this.#dealt[index], play.secrets[index]];
        return before && before[game] === secret ? before : { ...seat, [game]: secret };
      });
    }
    const info: TableSnapshot & Partial<Record<GameId, object>> = {
      code: state.code,
      game,
      status: statusOf(state),
      seq: state.seq,
      turn: turnOf(state),
      host: lobby.host,
      options,
      settings: lobby.settings,
      pack,
      commitment,
      seats: play ? this.#dealt : seats,
      spectators,
      watchers,
      awaiting: awaitingOf(state),
      deadline: turnDeadline(state, presence)?.at,
      paused: pause !== undefined,
      pause,
      abandoned: isAbandoned(state, presence),
      seatRequests,
      removed: lobby.removed?.length ?? 0,
      tally: lobby.tally ?? NO_TALLY,
      result: play?.status.over ? play.status : undefined,
      replay: lastReplayOf(state),
      suspended,
      party: lobby.party,
      becameParty: lobby.becameParty,
      eventCount: lobby.settings.slow ? play?.eventCount : undefined,
      practice: lobby.practice,
      serverAnnouncement: table.services.operator.announcement,
    };
    info[game] = play?.board;
    return info;
  }
}

function lobbyPartOf({ state: { lobby, play, missed }, presence, seatRequests }: Shown): LobbyPart {
  const { pack, seats, members, muted } = lobby;
  const watching = members.filter(({ id }) => presence.here(id) && seatOf(seats, id) === undefined);
  return {
    options: JSON.stringify(lobby.options),
    pack: games[lobby.game].usesPack && pack && { id: pack.id, title: pack.title, pairs: pack.pairs.length },
    commitment: commitmentTo(lobby.seed),
    seats: seats.map((occupant, seat) => ({
      member: occupant.member,
      name: occupant.name,
      bot: occupant.bot,
      connected: occupant.bot !== undefined || presence.here(occupant.member ?? ""),
      standIn: playedByStandIn(occupant, lobby, presence),
      contributed: occupant.bits !== undefined,
      resigned: hasResigned(play, seat),
      muted: members.some((member) => member.id === occupant.member && isAmong(member, muted)),
      asks: occupant.asks,
      playedFor: missed.get(seat)?.moves ?? 0,
    })),
    spectators: watching.length,
    watchers: watching
      .slice(0, NAMED_WATCHERS)
      .map((member) => ({ member: member.id, name: member.name, muted: isAmong(member, muted) })),
    seatRequests: seatRequests.shown(lobby, presence),
  };
}
