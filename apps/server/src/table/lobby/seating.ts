import { refusal, seatOf } from "@matchtable/protocol";
import type { BotLevel, Refusal, Seat } from "@matchtable/rules";
import type { Presence } from "../clock/presence.ts";
import type { Change, Member, Occupant } from "../log/entry.ts";
import type { TableState } from "../log/state.ts";
import { belongs, noFreeSeat } from "./admission.ts";
import { botName, distinctName } from "./names.ts";

function seated(seats: readonly Occupant[]): Change {
  return { type: "arrange", set: { seats } };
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
    return refusal("spectators-off.standing");
  }
  return seated(lobby.seats.toSpliced(seat, 1));
}

export function rename(member: Member, wanted: string, { lobby }: TableState): Change {
  const name = distinctName(wanted, lobby, member.id);
  const seats = lobby.seats.map((occupant) =>
    occupant.member === member.id ? { ...occupant, name } : occupant,
  );
  return { type: "arrange", admit: { ...member, name }, set: { seats } };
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
  return noFreeSeat(state) ?? seated([...seats, { name: botName(seats), bot }]);
}

export function removeBot(seat: Seat, { lobby: { seats } }: TableState): Change | Refusal {
  return seats[seat]?.bot ? seated(seats.toSpliced(seat, 1)) : refusal("not-a-bot");
}

/** In the lobby the person's seat goes with them. In a match it must stay, so a bot takes it. */
export function dismiss(member: string, { lobby, play }: TableState): Change {
  const seats = lobby.seats.flatMap((occupant): Occupant[] => {
    if (occupant.member !== member) return [occupant];
    return play ? [{ name: occupant.name, bot: occupant.bot ?? "normal", bits: occupant.bits }] : [];
  });
  return { type: "arrange", dismiss: member, set: { seats } };
}

/** A seat changes hands only while no connected person is playing it. */
function handOver(
  seat: Seat,
  { lobby: { seats } }: TableState,
  presence: Presence,
  next: (occupant: Occupant) => Occupant,
): Change | Refusal {
  const occupant = seats[seat];
  if (!occupant) return refusal("no-such-seat");
  if (!occupant.bot && occupant.member && presence.here(occupant.member)) {
    return refusal("seat-in-use.connected");
  }
  return seated(seats.with(seat, next(occupant)));
}

export function giveSeatToBot(
  seat: Seat,
  bot: BotLevel,
  state: TableState,
  presence: Presence,
): Change | Refusal {
  return handOver(seat, state, presence, (occupant) => ({ ...occupant, bot }));
}

export function giveSeatToPerson(
  seat: Seat,
  { id, name }: Member,
  state: TableState,
  presence: Presence,
  graceSeconds: number,
): Change | Refusal {
  if (state.lobby.seats.some((occupant, other) => occupant.member === id && other !== seat))
    return refusal("already-seated");
  // This shows the hand to someone new and cannot be undone, so a moment's drop is not enough.
  const owner = state.lobby.seats[seat]?.member ?? id;
  if (owner !== id && (presence.here(owner) || presence.awayFor(owner) < graceSeconds * 1000)) {
    return refusal("seat-in-use.just-left", { seconds: graceSeconds });
  }
  return handOver(seat, state, presence, ({ bits }) => ({ member: id, name, bits }));
}

/** For a rematch: contributions are dropped, and a seat that went to a bot stays that bot's. */
export function reseated(seats: readonly Occupant[]): Occupant[] {
  const occupants: Occupant[] = [];
  for (const { member, name, bot } of seats)
    occupants.push(bot ? { name: botName(occupants), bot } : { member, name });
  return occupants;
}
