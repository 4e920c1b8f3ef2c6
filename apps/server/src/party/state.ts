import type { PartyStatus } from "@matchtable/protocol/party";
import type { GameId } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import type { Outcome, PartyEntry, Person, Plan, SeatedTable } from "./entry.ts";
import { roundPoints } from "./standings.ts";

export interface Round {
  readonly game: GameId;
  readonly seed: string;
  readonly sameDeals: boolean;
  readonly tables: readonly SeatedTable[];
  readonly stage: "seated" | "dealt" | "scored" | "settled";
  readonly paused: boolean;
  /** Its tables are to stop as they stand. */
  readonly ending: boolean;
  readonly endsAt: number | undefined;
  /** Those who left the party during it. Coming back does not return their seat. */
  readonly gone: readonly string[];
  /** Both are empty until it is scored. */
  readonly outcomes: readonly (Outcome | null)[];
  readonly points: ReadonlyMap<string, number>;
}

/** A party, as its log has made it. */
export interface PartyState {
  readonly code: string;
  readonly seq: number;
  readonly at: number;
  readonly plan: Plan;
  /** Everyone who has ever joined, in order. The first is the organiser. */
  readonly people: readonly [Person, ...Person[]];
  readonly hostHash: string;
  /** The next round's, or that of the round in play. */
  readonly seed: string;
  readonly rounds: readonly Round[];
  readonly announcement: { readonly seq: number; readonly text: string } | undefined;
  /** The organiser stopped before the last round. */
  readonly stopped: boolean;
  readonly closed: boolean;
}

export function roundInPlay({ rounds }: PartyState): Round | undefined {
  const round = rounds.at(-1);
  return round?.stage === "seated" || round?.stage === "dealt" ? round : undefined;
}

export function statusOf(state: PartyState): PartyStatus {
  const { rounds, plan, stopped } = state;
  if (roundInPlay(state)) return "playing";
  if (stopped || rounds.length >= plan.format.rounds) return "finished";
  return rounds.length === 0 ? "gathering" : "between";
}

export function present({ people }: PartyState): Person[] {
  return people.filter(({ attendance }) => attendance === "in");
}

const indexes = new WeakMap<object, ReadonlyMap<string, Person>>();

/** Finds a person by their id or by their token's hash, which cannot be alike. */
export function personWith({ people }: PartyState, key: string | null | undefined): Person | undefined {
  let index = indexes.get(people);
  if (!index) {
    const made = new Map<string, Person>();
    for (const person of people) made.set(person.id, person).set(person.tokenHash, person);
    indexes.set(people, made);
    index = made;
  }
  return index.get(key ?? "");
}

export function opened(code: string, entry: Extract<PartyEntry, { type: "party" }>): PartyState {
  const { at, plan, organiser, hostHash, seed } = entry;
  const fresh = { rounds: [], announcement: undefined, stopped: false, closed: false };
  return { code, seq: 1, at, plan, people: [organiser], hostHash, seed, ...fresh };
}

/** Making a change for the first time and reading it back from the log are both this function. */
export function apply(state: PartyState, entry: PartyEntry): PartyState {
  return { ...state, seq: state.seq + 1, at: entry.at, ...changesFor(state, entry) };
}

function changesFor(state: PartyState, entry: PartyEntry): Partial<PartyState> {
  const { plan, people, rounds } = state;
  const round = rounds.at(-1) as Round;
  const inRound = (change: Partial<Round>): Partial<PartyState> => ({
    rounds: rounds.with(-1, { ...round, ...change }),
  });
  switch (entry.type) {
    case "party":
      throw new Error("A party opens once.");
    case "plan": {
      const addsRounds = (entry.set.format?.rounds ?? 0) > rounds.length;
      return { plan: { ...plan, ...entry.set }, stopped: state.stopped && !addsRounds };
    }
    case "person": {
      const { person } = entry;
      const index = people.findIndex(({ id }) => id === person.id);
      const next = index < 0 ? [...people, person] : people.with(index, person);
      const leaves = roundInPlay(state) && person.attendance !== "in" && people[index]?.attendance === "in";
      return { people: next as [Person], ...(leaves && inRound({ gone: [...round.gone, person.id] })) };
    }
    case "approve": {
      const ids = new Set(entry.people);
      const next = people.map((person) => (ids.has(person.id) ? { ...person, approved: true } : person));
      return { people: next as [Person] };
    }
    case "announce":
      return {
        announcement: entry.text === undefined ? undefined : { seq: state.seq + 1, text: entry.text },
      };
    case "seat": {
      const { tables, sameDeals, at } = entry;
      const { roundSeconds } = plan.format;
      const endsAt = roundSeconds > 0 ? at + roundSeconds * 1000 : undefined;
      const fresh = { paused: false, ending: false, gone: [], outcomes: [], points: new Map() };
      const seated: Round = {
        game: plan.game,
        seed: state.seed,
        sameDeals,
        tables,
        stage: "seated",
        endsAt,
        ...fresh,
      };
      return { rounds: [...rounds, seated], announcement: undefined };
    }
    case "recode":
      return inRound({
        tables: round.tables.map((table, index) =>
          index === entry.table ? { ...table, code: entry.code } : table,
        ),
      });
    case "dealt":
    case "settled":
      return inRound({ stage: entry.type });
    case "pause":
      return inRound({ paused: entry.paused });
    case "limit":
      return inRound({ endsAt: entry.endsAt });
    case "end":
      return inRound({ ending: true });
    case "score": {
      const { outcomes, seed } = entry;
      const rivals = games[round.game].rivals ?? (round.sameDeals ? "seat" : "table");
      const points = roundPoints(round.tables, outcomes, rivals);
      return { seed, ...inRound({ stage: "scored", paused: false, endsAt: undefined, outcomes, points }) };
    }
    case "finish":
      return {
        stopped: true,
        closed: state.closed || entry.closes === true,
        ...(roundInPlay(state) && inRound({ ending: true })),
      };
  }
}
