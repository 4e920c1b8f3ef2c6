import { randomInt } from "node:crypto";
import { belongs, refusal, seatOf } from "@matchtable/protocol";
import { type BotLevel, type Refusal, type Seat, shuffled } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import type { Change, Lobby, Member, Occupant } from "../log/entry.ts";
import type { TableState } from "../log/state.ts";
import { noFreeSeat } from "./admission.ts";
import { botName, isBotName } from "./names.ts";

function seated(seats: readonly Occupant[]): Change {
  return { type: "arrange", set: { seats } };
}

/** `seats` are the lobby's own, moved about or with some left out. An option that names a seat follows its occupant. */
function reordered(seats: readonly Occupant[], lobby: Lobby): Extract<Change, { type: "arrange" }> {
  const newSeatOf = (seat: Seat): Seat | undefined => {
    const now = seats.indexOf(lobby.seats[seat] as Occupant);
    return now < 0 ? undefined : now;
  };
  const options = games[lobby.game].moveSeats?.(lobby.options, newSeatOf);
  return { type: "arrange", set: options ? { seats, options: { ...options } } : { seats } };
}

export function sit({ id, name }: Member, state: TableState): Change | Refusal {
  const { seats } = state.lobby;
  if (seatOf(seats, id) !== undefined) return refusal("already-seated");
  if (state.lobby.settings.locked && !belongs(id, state.lobby)) {
    return refusal("table-locked");
  }
  return noFreeSeat(state) ?? seated([...seats, { member: id, name }]);
}

export function stand(member: string, { lobby }: TableState): Change | Refusal {
  const seat = seatOf(lobby.seats, member);
  if (seat === undefined) return refusal("not-seated");
  if (!lobby.settings.allowSpectators && member !== lobby.host) {
    return refusal("spectators-off.leaving-seat");
  }
  return reordered(lobby.seats.toSpliced(seat, 1), lobby);
}

export function contribute(member: string, bits: string, { lobby: { seats } }: TableState): Change | Refusal {
  const seat = seatOf(seats, member);
  const occupant = seat === undefined ? undefined : seats[seat];
  if (seat === undefined || !occupant) return refusal("not-seated");
  if (occupant.bits) return refusal("already-contributed");
  return seated(seats.with(seat, { ...occupant, bits }));
}

export function addBot(bot: BotLevel, state: TableState): Change | Refusal {
  const { seats } = state.lobby;
  return noFreeSeat(state) ?? seated([...seats, { name: botName(state.lobby), bot }]);
}

export function removeBot(seat: Seat, { lobby }: TableState): Change | Refusal {
  return lobby.seats[seat]?.bot ? reordered(lobby.seats.toSpliced(seat, 1), lobby) : refusal("not-a-bot");
}

/** In the lobby the person's seat goes with them. In a match it must stay, so a bot takes it. */
export function dismiss(member: string, { lobby, play }: TableState, removed?: Lobby["removed"]): Change {
  if (!removed && seatOf(lobby.seats, member) === undefined) return { type: "arrange", dismiss: member };
  const withBot = (occupant: Occupant): Occupant =>
    occupant.member === member
      ? { name: occupant.name, bot: occupant.bot ?? "normal", bits: occupant.bits }
      : occupant;
  const set = play
    ? { seats: lobby.seats.map(withBot) }
    : reordered(
        lobby.seats.filter((occupant) => occupant.member !== member),
        lobby,
      ).set;
  return { type: "arrange", dismiss: member, set: removed ? { ...set, removed } : set };
}

export function moveSeat(seat: Seat, to: Seat, { lobby }: TableState): Change | Refusal {
  const moved = lobby.seats[seat];
  if (!moved || to >= lobby.seats.length) return refusal("no-such-seat");
  return reordered(lobby.seats.toSpliced(seat, 1).toSpliced(to, 0, moved), lobby);
}

export function shuffleSeats({ lobby }: TableState): Change {
  return reordered(shuffled(lobby.seats, { below: (bound) => randomInt(bound) }), lobby);
}

/** For a rematch: contributions are dropped, and a person whose seat a bot was playing has it again. */
export function reseated(lobby: Lobby): Occupant[] {
  const seats = lobby.seats.map(({ member, name, bot }) => (member ? { member, name } : { name, bot }));
  // A bot keeps the name of someone who left only until the end of that match.
  for (const [seat, { member, name, bot }] of seats.entries())
    if (!member && !isBotName(name)) seats[seat] = { name: botName({ ...lobby, seats }), bot };
  return seats;
}
