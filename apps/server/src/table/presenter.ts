import { NAMED_WATCHERS, seatOf, type TableInfo, type TableSnapshot } from "@matchtable/protocol";
import { commitmentTo, type GameId } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import type { Attendance } from "./attendance.ts";
import { deadlineOf, hasStandIn } from "./duties.ts";
import type { Lobby } from "./entry.ts";
import { awaitedBy, lastReplayOf, statusOf, type TableState, turnOf } from "./state.ts";

type Standing = Pick<TableInfo, "options" | "pack" | "commitment" | "seats" | "spectators" | "watchers">;

/** Builds a table's synced state, field by permitted field. Each seat's secret is in it, for the room to filter. */
export class Presenter {
  #cached: { readonly lobby: Lobby; readonly version: number; readonly standing: Standing } | undefined;
  /** The standing seats with their secrets. One whose secret is unchanged stays the same object, and is skipped. */
  #dealt: TableSnapshot["seats"] = [];

  present(state: TableState, attendance: Attendance, suspended: boolean): TableSnapshot {
    const { lobby, play } = state;
    if (this.#cached?.lobby !== lobby || this.#cached.version !== attendance.version) {
      this.#cached = { lobby, version: attendance.version, standing: standingOf(lobby, attendance) };
      this.#dealt = [];
    }
    const { options, pack, commitment, seats, spectators, watchers } = this.#cached.standing;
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
      deadline: deadlineOf(state, attendance)?.at,
      result: play?.status.over ? play.status : undefined,
      replay: lastReplayOf(state),
      suspended,
    };
    info[game] = play?.board;
    return info;
  }
}

function standingOf(lobby: Lobby, attendance: Attendance): Standing {
  const { pack, seats } = lobby;
  const watching = lobby.members.filter(({ id }) => attendance.here(id) && seatOf(seats, id) === undefined);
  return {
    options: JSON.stringify(lobby.options),
    pack: games[lobby.game].usesPack && pack && { id: pack.id, title: pack.title, pairs: pack.pairs.length },
    commitment: commitmentTo(lobby.seed),
    seats: seats.map((chair) => ({
      member: chair.member,
      name: chair.name,
      bot: chair.bot,
      connected: chair.bot !== undefined || attendance.here(chair.member ?? ""),
      standIn: hasStandIn(chair, lobby, attendance),
      contributed: chair.bits !== undefined,
    })),
    spectators: watching.length,
    watchers: watching.slice(0, NAMED_WATCHERS).map(({ id, name }) => ({ member: id, name })),
  };
}
