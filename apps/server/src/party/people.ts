import { isNickname, refusal } from "@matchtable/protocol";
import type { Refusal } from "@matchtable/rules";
import { newMemberId } from "../secrets.ts";
import type { Settings } from "../settings.ts";
import { isAmong } from "../table/lobby/moderation.ts";
import { distinctName, nameFor } from "../table/lobby/names.ts";
import type { Lobby } from "../table/log/entry.ts";
import type { PartyChange, Person } from "./entry.ts";
import { type PartyState, present, statusOf } from "./state.ts";

/** A party remembers those who have gone, up to this many times its size in all. */
const REMEMBERED = 4;

export type Newcomer = Pick<Person, "name" | "tokenHash" | "deviceHash" | "seatHash">;

function namesIn({ people }: PartyState): Pick<Lobby, "members" | "seats"> {
  return { members: people.filter(({ attendance }) => attendance !== "removed"), seats: [] };
}

export function removedFrom({ people }: PartyState): Person[] {
  return people.filter(({ attendance }) => attendance === "removed");
}

export function noRoom(state: PartyState, { MAX_PARTY_SIZE }: Settings): Refusal | undefined {
  const isFull = present(state).length >= MAX_PARTY_SIZE || state.people.length > MAX_PARTY_SIZE * REMEMBERED;
  return isFull ? refusal("party-full", { limit: MAX_PARTY_SIZE }) : undefined;
}

/** `known` has this token and left earlier. They come back as the same person, with their points. */
export function admit(
  newcomer: Newcomer,
  known: Person | undefined,
  state: PartyState,
  settings: Settings,
): PartyChange | Refusal {
  const { plan } = state;
  if (isAmong(newcomer, removedFrom(state))) return refusal("removed.from-party");
  if (statusOf(state) === "finished") return refusal("party-finished");
  if (plan.settings.locked) return refusal("party-locked");
  const full = noRoom(state, settings);
  if (full) return full;
  if (known) return { type: "person", person: { ...known, attendance: "in" } };
  const name = nameFor(newcomer.name, { ...namesIn(state), settings: plan.settings });
  const approved = plan.settings.nicknames || isNickname(newcomer.name);
  return { type: "person", person: { ...newcomer, id: newMemberId(), name, attendance: "in", approved } };
}

export function rename(person: Person, wanted: string, state: PartyState): PartyChange {
  const name = distinctName(wanted, namesIn(state), person.id);
  return { type: "person", person: { ...person, name, approved: true } };
}

/** Someone who joined twice from one browser keeps their other place, and that browser is not kept out. */
export function remove(person: Person, state: PartyState): PartyChange {
  const shared = present(state).some((other) => other !== person && other.deviceHash === person.deviceHash);
  return {
    type: "person",
    person: { ...person, attendance: "removed", deviceHash: shared ? undefined : person.deviceHash },
  };
}
