import { seatOf } from "@matchtable/protocol";
import { type BotLevel, type Refusal, refuse, type Seat } from "@matchtable/rules";
import { belongs, LOCKED, noFreeSeat } from "./admission.ts";
import type { Attendance } from "./attendance.ts";
import type { Chair, Change, Member } from "./entry.ts";
import { botName, distinctName } from "./names.ts";
import type { TableState } from "./state.ts";

const NO_SUCH_SEAT = refuse("no-such-seat", "There is no such seat.");
const ALREADY_SEATED = refuse("already-seated", "That person already has a seat.");
export const NOT_SEATED = refuse("not-seated", "Only a seated player can do that.");

function seated(seats: readonly Chair[]): Change {
  return { type: "arrange", set: { seats } };
}

export function sit({ id, name }: Member, state: TableState): Change | Refusal {
  const { seats } = state.lobby;
  if (seatOf(seats, id) !== undefined) return ALREADY_SEATED;
  if (state.lobby.settings.locked && !belongs(id, state.lobby)) {
    return LOCKED;
  }
  return noFreeSeat(state) ?? seated([...seats, { member: id, name }]);
}

export function stand(member: string, { lobby }: TableState): Change | Refusal {
  const seat = seatOf(lobby.seats, member);
  if (seat === undefined) return NOT_SEATED;
  if (!lobby.settings.allowSpectators && member !== lobby.host) {
    return refuse("spectators-off", "This table has no spectators, so you can only play or leave.");
  }
  return seated(lobby.seats.toSpliced(seat, 1));
}

export function rename(member: Member, wanted: string, { lobby }: TableState): Change {
  const name = distinctName(wanted, lobby, member.id);
  const seats = lobby.seats.map((chair) => (chair.member === member.id ? { ...chair, name } : chair));
  return { type: "arrange", admit: { ...member, name }, set: { seats } };
}

export function contribute(member: string, bits: string, { lobby: { seats } }: TableState): Change | Refusal {
  const seat = seatOf(seats, member);
  const chair = seat === undefined ? undefined : seats[seat];
  if (seat === undefined || !chair) return NOT_SEATED;
  if (chair.bits) return refuse("already-contributed", "This seat has already added to the shuffle.");
  return seated(seats.with(seat, { ...chair, bits }));
}

export function addBot(bot: BotLevel, state: TableState): Change | Refusal {
  const { seats } = state.lobby;
  return noFreeSeat(state) ?? seated([...seats, { name: botName(seats), bot }]);
}

export function removeBot(seat: Seat, { lobby: { seats } }: TableState): Change | Refusal {
  return seats[seat]?.bot ? seated(seats.toSpliced(seat, 1)) : refuse("not-a-bot", "No bot has that seat.");
}

/** In the lobby the person's seat goes with them. In a match it must stay, so a bot takes it. */
export function dismiss(member: string, { lobby, play }: TableState): Change {
  const seats = lobby.seats.flatMap((chair): Chair[] => {
    if (chair.member !== member) return [chair];
    return play ? [{ name: chair.name, bot: chair.bot ?? "normal", bits: chair.bits }] : [];
  });
  return { type: "arrange", dismiss: member, set: { seats } };
}

/** A seat changes hands only while no connected person is playing it. */
function handOver(
  seat: Seat,
  { lobby: { seats } }: TableState,
  attendance: Attendance,
  next: (chair: Chair) => Chair,
): Change | Refusal {
  const chair = seats[seat];
  if (!chair) return NO_SUCH_SEAT;
  if (!chair.bot && chair.member && attendance.here(chair.member)) {
    return refuse("seat-in-use", "That seat's player is still connected.");
  }
  return seated(seats.with(seat, next(chair)));
}

export function giveSeatToBot(
  seat: Seat,
  bot: BotLevel,
  state: TableState,
  attendance: Attendance,
): Change | Refusal {
  return handOver(seat, state, attendance, (chair) => ({ ...chair, bot }));
}

export function giveSeatToPerson(
  seat: Seat,
  { id, name }: Member,
  state: TableState,
  attendance: Attendance,
  graceSeconds: number,
): Change | Refusal {
  if (state.lobby.seats.some((chair, other) => chair.member === id && other !== seat)) return ALREADY_SEATED;
  // This shows the hand to someone new and cannot be undone, so a moment's drop is not enough.
  const owner = state.lobby.seats[seat]?.member ?? id;
  if (owner !== id && (attendance.here(owner) || attendance.awayFor(owner) < graceSeconds * 1000)) {
    return refuse(
      "seat-in-use",
      `A seat can go to someone else once its player has been away for ${graceSeconds} s.`,
    );
  }
  return handOver(seat, state, attendance, ({ bits }) => ({ member: id, name, bits }));
}

/** For a rematch: contributions are dropped, and a seat that went to a bot stays that bot's. */
export function reseated(seats: readonly Chair[]): Chair[] {
  const chairs: Chair[] = [];
  for (const { member, name, bot } of seats)
    chairs.push(bot ? { name: botName(chairs), bot } : { member, name });
  return chairs;
}
