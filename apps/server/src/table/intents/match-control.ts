import { type HostAsk, refusal, resigningEnds, seatOf } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import type { Change, Member } from "../log/entry.ts";
import { hasResigned } from "../log/play.ts";
import type { TableState } from "../log/state.ts";

export function setPaused(type: "pause" | "resume", { pause }: TableState): Change | Refusal {
  if (type === "pause") return pause ? refusal("paused") : { type };
  return pause ? { type } : refusal("not-paused");
}

export function resign({ id }: Member, { lobby, play }: TableState): Change | Refusal {
  const seat = seatOf(lobby.seats, id);
  if (seat === undefined) return refusal("not-seated");
  const seats = lobby.seats.map(({ member }, other) => ({ member, resigned: hasResigned(play, other) }));
  return { type: "resign", seat, ends: resigningEnds(seats, seat) };
}

export function askHost(asks: HostAsk, { id }: Member, state: TableState): Change | Refusal {
  const { seats } = state.lobby;
  const seat = seatOf(seats, id);
  const occupant = seats[seat ?? -1];
  if (seat === undefined || !occupant) return refusal("not-seated");
  if (occupant.asks === asks) return refusal("already-asked");
  const possible = asks === "end" ? undefined : setPaused(asks, state);
  if (possible && "error" in possible) return possible;
  return { type: "arrange", set: { seats: seats.with(seat, { ...occupant, asks }) } };
}
