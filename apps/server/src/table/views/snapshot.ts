import { NAMED_WATCHERS, seatOf, type TableInfo, type TableSnapshot } from "@matchtable/protocol";
import { commitmentTo, type GameId } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { playedByStandIn, turnDeadline } from "../clock/next-deadline.ts";
import type { Presence } from "../clock/presence.ts";
import type { Lobby } from "../log/entry.ts";
import { awaitedBy, lastReplayOf, statusOf, type TableState, turnOf } from "../log/state.ts";

type LobbyPart = Pick<TableInfo, "options" | "pack" | "commitment" | "seats" | "spectators" | "watchers">;

/** Builds a table's synced state, field by permitted field. Each seat's secret is in it, for the room to filter. */
export class SnapshotBuilder {
  #cached: { readonly lobby: Lobby; readonly version: number; readonly part: LobbyPart } | undefined;
  /** The seats with their secrets. One whose secret is unchanged stays the same object, and is skipped. */
  #dealt: TableSnapshot["seats"] = [];

  build(state: TableState, presence: Presence, suspended: boolean): TableSnapshot {
    const { lobby, play } = state;
    if (this.#cached?.lobby !== lobby || this.#cached.version !== presence.version) {
      this.#cached = { lobby, version: presence.version, part: lobbyPartOf(lobby, presence) };
      this.#dealt = [];
    }
    const { options, pack, commitment, seats, spectators, watchers } = this.#cached.part;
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
      awaiting: awaitedBy(play?.status),
      deadline: turnDeadline(state, presence)?.at,
      result: play?.status.over ? play.status : undefined,
      replay: lastReplayOf(state),
      suspended,
    };
    info[game] = play?.board;
    return info;
  }
}

function lobbyPartOf(lobby: Lobby, presence: Presence): LobbyPart {
  const { pack, seats } = lobby;
  const watching = lobby.members.filter(({ id }) => presence.here(id) && seatOf(seats, id) === undefined);
  return {
    options: JSON.stringify(lobby.options),
    pack: games[lobby.game].usesPack && pack && { id: pack.id, title: pack.title, pairs: pack.pairs.length },
    commitment: commitmentTo(lobby.seed),
    seats: seats.map((occupant) => ({
      member: occupant.member,
      name: occupant.name,
      bot: occupant.bot,
      connected: occupant.bot !== undefined || presence.here(occupant.member ?? ""),
      standIn: playedByStandIn(occupant, lobby, presence),
      contributed: occupant.bits !== undefined,
    })),
    spectators: watching.length,
    watchers: watching.slice(0, NAMED_WATCHERS).map(({ id, name }) => ({ member: id, name })),
  };
}
