import { isNickname, refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import type { Change, Identity, Lobby, Member } from "../log/entry.ts";
import { distinctName } from "./names.ts";

/** How many removed, or muted, people a table remembers. */
const REMEMBERED = 200;

function isSame(one: Identity, other: Identity): boolean {
  return (
    one.tokenHash === other.tokenHash || (one.deviceHash !== undefined && one.deviceHash === other.deviceHash)
  );
}

export function isAmong(person: Identity, list: readonly Identity[] = []): boolean {
  return list.some((other) => isSame(person, other));
}

/** The host's own browser is never kept out, though a second tab of it may be. */
export function withPerson(
  list: readonly Identity[] = [],
  person: Member,
  { members, host }: Lobby,
): Identity[] {
  const isHosts =
    person.id !== host &&
    members.some(({ id, deviceHash }) => id === host && deviceHash === person.deviceHash);
  const identity = { tokenHash: person.tokenHash, deviceHash: isHosts ? undefined : person.deviceHash };
  return [...list.filter((other) => other.tokenHash !== person.tokenHash), identity].slice(-REMEMBERED);
}

export function mute(person: Member, muted: boolean, lobby: Lobby): Change {
  const others = lobby.muted?.filter((other) => !isSame(person, other)) ?? [];
  return { type: "arrange", set: { muted: muted ? withPerson(others, person, lobby) : others } };
}

export function rename(person: Member, wanted: string, sender: Member, lobby: Lobby): Change | Refusal {
  if (lobby.settings.nicknames && sender.id !== lobby.host && !isNickname(wanted))
    return refusal("nicknames-only");
  return renamed(person, distinctName(wanted, lobby, person.id), lobby);
}

export function renamed(person: Member, name: string, lobby: Lobby): Change {
  const seats = lobby.seats.map((occupant) =>
    occupant.member === person.id ? { ...occupant, name } : occupant,
  );
  return { type: "arrange", admit: { ...person, name }, set: { seats } };
}
