import { hash } from "node:crypto";
import { DEFAULT_TABLE_SETTINGS, type TableSettings } from "@matchtable/protocol";
import { games } from "@matchtable/rules/games";
import { newReplayId } from "../secrets.ts";
import { isDeserted } from "../table/clock/next-deadline.ts";
import { renamed, withPerson } from "../table/lobby/moderation.ts";
import { botName } from "../table/lobby/names.ts";
import { dismiss } from "../table/lobby/seating.ts";
import type { Change, Entry, Lobby, Member, Occupant } from "../table/log/entry.ts";
import { statusOf, type TableState } from "../table/log/state.ts";
import type { Person, SeatedTable } from "./entry.ts";
import { removedFrom } from "./people.ts";
import { type PartyState, personWith, type Round } from "./state.ts";

/** The organiser as a table's host. If they play too, that is as another member. */
export const HOST = "organiser";

/** How a party wants one of its tables to be. It says nothing of how the table is, so it can be sent any number of times. */
export interface Orders {
  readonly party: NonNullable<Lobby["party"]>;
  readonly settings: TableSettings;
  readonly end: boolean;
  readonly people: readonly {
    readonly id: string;
    readonly name: string;
    readonly attendance: Person["attendance"];
  }[];
}

function peopleAt({ people }: SeatedTable, state: PartyState): Person[] {
  return people.flatMap((id) => personWith(state, id) ?? []);
}

/** For a table of the latest round. */
export function ordersFor(table: SeatedTable, state: PartyState): Orders {
  const { stage, paused, sameDeals, ending, gone } = state.rounds.at(-1) as Round;
  const over = stage === "scored" || stage === "settled";
  return {
    party: { code: state.code, round: state.rounds.length, paused, withheld: sameDeals && !over, over },
    settings: { ...DEFAULT_TABLE_SETTINGS, ...state.plan.settings, locked: false, keepHost: true },
    end: ending,
    people: peopleAt(table, state).map(({ id, name, attendance }) => ({
      id,
      name,
      attendance: attendance === "in" && gone.includes(id) ? "out" : attendance,
    })),
  };
}

/** The first entry of a table of the latest round, with its seats reserved. */
export function firstEntryOf(table: SeatedTable, state: PartyState): Entry {
  const { seed, sameDeals } = state.rounds.at(-1) as Round;
  const { game, options, pack } = state.plan;
  const { party, settings } = ordersFor(table, state);
  const players = peopleAt(table, state).map(
    ({ id, name, seatHash, deviceHash }): Member => ({ id, name, tokenHash: seatHash, deviceHash }),
  );
  const members = [{ id: HOST, name: state.people[0].name, tokenHash: state.hostHash }, ...players];
  const seats: Occupant[] = players.map(({ id, name }) => ({ member: id, name }));
  while (seats.length < table.people.length) seats.push({ name: botName({ members, seats }), bot: "normal" });
  const lobby: Lobby = {
    game,
    options,
    pack: games[game].usesPack && pack,
    settings,
    host: HOST,
    seats,
    members,
    removed: removedFrom(state).flatMap(({ seatHash, deviceHash }) =>
      deviceHash ? [{ tokenHash: seatHash, deviceHash }] : [],
    ),
    chat: [],
    // A table's own seed is revealed when it finishes, and must say nothing of the others'.
    seed: sameDeals ? seed : hash("sha256", `${seed} ${table.code}`),
    sameDeals: sameDeals || undefined,
    replayId: newReplayId(),
    party: { ...party, paused: false },
  };
  return { type: "open", at: 0, lobby, turn: 0, accepted: [] };
}

function differ(one: object | undefined, other: object): boolean {
  return Object.entries(other).some(([key, value]) => one?.[key as keyof typeof one] !== value);
}

/** The next change that brings a table closer to its orders, or undefined once it meets them. */
export function nextChange(state: TableState, { party, settings, end, people }: Orders): Change | undefined {
  const { lobby, pause } = state;
  const status = statusOf(state);
  if (status === "lobby") return { type: "start", revision: games[lobby.game].revision };
  for (const { id, name, attendance } of people) {
    const member = lobby.members.find((other) => other.id === id);
    if (!member) continue;
    if (attendance === "removed") return dismiss(id, state, withPerson(lobby.removed, member, lobby));
    if (attendance === "out" && status === "playing") return dismiss(id, state);
    if (name !== member.name) return renamed(member, name, lobby);
  }
  if (status === "playing" && (end || isDeserted(state))) return { type: "end" };
  // Only a change of the party's own pause is passed on, so that one table can also pause by itself.
  const turns = party.paused !== lobby.party?.paused && party.paused !== (pause !== undefined);
  if (status === "playing" && turns) return { type: party.paused ? "pause" : "resume" };
  if (differ(lobby.party, party) || differ(lobby.settings, settings))
    return { type: "arrange", set: { party, settings } };
  return undefined;
}
