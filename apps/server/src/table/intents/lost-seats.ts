import { refusal, type SeatRequestAnswer } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import { memberByToken } from "../lobby/admission.ts";
import { type Handover, moveToBrowser, notLongGone } from "../lobby/handover.ts";
import { isAmong } from "../lobby/moderation.ts";
import { requestIdOf } from "../lobby/seat-requests.ts";
import type { Change, Identity } from "../log/entry.ts";
import type { LiveTable, TableContext } from "./live-table.ts";

export function handoverAt({ state, presence, services }: TableContext): Handover {
  return { state, presence, graceSeconds: services.settings.STAND_IN_SECONDS };
}

/** Someone with no token asks for a seat. It works at a locked table too, since only the host can grant it. */
export function requestSeat(
  table: LiveTable,
  { seat, ...asker }: Identity & { readonly seat: number },
): SeatRequestAnswer | Refusal {
  const { state, presence, seatRequests } = table;
  const { lobby } = state;
  if (lobby.closed) return refusal("table-closed");
  if (lobby.party) return refusal("party-table");
  const id = requestIdOf(asker.tokenHash);
  if (memberByToken(asker.tokenHash, lobby)) return { status: "granted", id };
  if (isAmong(asker, lobby.removed)) return refusal("removed.by-host");
  const owner = lobby.seats[seat]?.member;
  if (!owner) return refusal(lobby.seats[seat] ? "not-a-persons-seat" : "no-such-seat");
  if (presence.here(owner)) return refusal("seat-in-use.connected");
  const { version } = seatRequests;
  const request = seatRequests.ask(asker, owner, !notLongGone(owner, handoverAt(table)));
  if (!request) return refusal("too-many-seat-requests");
  if (seatRequests.version !== version) table.publish();
  if (request.state === "declined") return { status: "declined", id };
  return { status: presence.here(lobby.host) ? "waiting" : "no-host", id };
}

export function answerSeatRequest(id: string, grant: boolean, table: TableContext): Change | Refusal {
  const request = table.seatRequests.find(id);
  const owner = table.state.lobby.members.find((member) => member.id === request?.owner);
  if (!request || !owner) return refusal("no-such-request");
  if (grant) return moveToBrowser(owner, request, handoverAt(table));
  table.seatRequests.decline(request);
  // An empty entry, so that the answer has a seq and is published like any other.
  return { type: "arrange" };
}
