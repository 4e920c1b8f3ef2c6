import { refusal } from "@matchtable/protocol";
import type { BotLevel, Refusal, Seat } from "@matchtable/rules";
import type { Presence } from "../clock/presence.ts";
import type { Change, Identity, Member, Occupant } from "../log/entry.ts";
import { hasResigned } from "../log/play.ts";
import type { TableState } from "../log/state.ts";
import { isReturningName } from "./names.ts";

export interface Handover {
  readonly state: TableState;
  readonly presence: Presence;
  /** How long a person must have been away before their seat can go to anyone else. */
  readonly graceSeconds: number;
}

/** A seat changes hands only while no connected person is playing it. */
function unplayed(seat: Seat, { state, presence }: Handover): Occupant | Refusal {
  const occupant = state.lobby.seats[seat];
  if (!occupant) return refusal("no-such-seat");
  if (!occupant.bot && occupant.member && presence.here(occupant.member))
    return refusal("seat-in-use.connected");
  return hasResigned(state.play, seat) ? refusal("seat-resigned") : occupant;
}

/** Giving a seat away shows its hand to someone new and cannot be undone, so a moment's drop is not enough. */
export function notLongGone(owner: string, { presence, graceSeconds }: Handover): Refusal | undefined {
  if (!presence.here(owner) && presence.awayFor(owner) >= graceSeconds * 1000) return undefined;
  return refusal("seat-in-use.just-left", { seconds: graceSeconds });
}

export function giveSeatToBot(seat: Seat, bot: BotLevel, handover: Handover): Change | Refusal {
  const occupant = unplayed(seat, handover);
  if ("error" in occupant) return occupant;
  return { type: "arrange", set: { seats: handover.state.lobby.seats.with(seat, { ...occupant, bot }) } };
}

export function giveSeatToPerson(seat: Seat, person: Member, handover: Handover): Change | Refusal {
  const { seats, members } = handover.state.lobby;
  if (seats.some(({ member }, other) => member === person.id && other !== seat))
    return refusal("already-seated");
  const owner = seats[seat]?.member === person.id ? undefined : seats[seat]?.member;
  const occupant = (owner && notLongGone(owner, handover)) || unplayed(seat, handover);
  if ("error" in occupant) return occupant;
  const holding = (name: string): Occupant[] =>
    seats.with(seat, { member: person.id, name, bits: occupant.bits });
  const former = members.find(({ id }) => id === owner);
  if (!former || !isReturningName(person.name, occupant))
    return { type: "arrange", set: { seats: holding(person.name) } };
  // The same person in a new browser, who takes their name back from the old one.
  const { name } = occupant;
  return {
    type: "arrange",
    admit: { ...person, name },
    displace: { ...former, name: person.name },
    set: { seats: holding(name) },
  };
}

/** Moves a member, with their name and seat, to another browser. Their old token stops working. */
export function moveToBrowser(owner: Member, identity: Identity, handover: Handover): Change | Refusal {
  const { lobby, play } = handover.state;
  const seats = lobby.seats.map((occupant, seat) =>
    occupant.member === owner.id && !hasResigned(play, seat) ? { ...occupant, bot: undefined } : occupant,
  );
  const { tokenHash, deviceHash } = identity;
  return (
    notLongGone(owner.id, handover) ?? {
      type: "arrange",
      admit: { ...owner, tokenHash, deviceHash },
      set: { seats },
    }
  );
}
