import { NAMED_WATCHERS, seatOf, type TableInfo, type TableSnapshot } from "@matchtable/protocol";
import { commitmentTo } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import type { Attendance } from "./attendance.ts";
import { deadlineOf, hasStandIn } from "./duties.ts";
import type { Lobby } from "./entry.ts";
import { awaitedBy, lastReplayOf, statusOf, type TableState, turnOf } from "./state.ts";

type Standing = Pick<TableInfo, "options" | "pack" | "commitment" | "seats" | "spectators" | "watchers">;

/** Builds a table's synced state, field by permitted field. Each seat's secret is in it, for the room to filter. */
export class Presenter {
  #cached: { readonly lobby: Lobby; readonly version: number; readonly standing: Standing } | undefined;

  present(state: TableState, attendance: Attendance, suspended: boolean): TableSnapshot {
    const { lobby, play } = state;
    if (this.#cached?.lobby !== lobby || this.#cached.version !== attendance.version) {
      this.#cached = { lobby, version: attendance.version, standing: standingOf(lobby, attendance) };
    }
    const { options, pack, commitment, seats, spectators, watchers } = this.#cached.standing;
    return {
      code: state.code,
      game: lobby.game,
      status: statusOf(state),
      seq: state.seq,
      turn: turnOf(state),
      host: lobby.host,
      options,
      settings: lobby.settings,
      pack,
      commitment,
      seats: play ? seats.map((seat, index) => ({ ...seat, [lobby.game]: play.secrets[index] })) : seats,
      spectators,
      watchers,
      awaiting: awaitedBy(play?.status),
      deadline: deadlineOf(state, attendance)?.at,
      result: play?.status.over ? play.status : undefined,
      replay: lastReplayOf(state),
      suspended,
      [lobby.game]: play?.board,
    };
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
