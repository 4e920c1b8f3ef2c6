import {
  type PartyInfo,
  type PartyPlace,
  type PartyRound,
  type PartyStanding,
  SHOWN_ROWS,
  SLOW_TURN_SECONDS,
  type TableProgress,
} from "@matchtable/protocol/party";
import { commitmentTo } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import type { Person, SeatedTable } from "./entry.ts";
import type { Heard } from "./round-tables.ts";
import { rounded, standingsOf } from "./standings.ts";
import { type PartyState, personWith, present, roundInPlay, statusOf } from "./state.ts";

/** The tokens that follow from a person's own. Only their hashes are stored, so they come with each request. */
export interface TableTokens {
  readonly seat: string;
  readonly host: string;
}

/** A party at one moment, as each kind of viewer may see it. */
export class PartyViews {
  /** With every row and name. */
  readonly whole: PartyInfo;
  readonly #state: PartyState;
  readonly #heard: ReadonlyMap<string, Heard>;
  readonly #standings: ReadonlyMap<string, PartyStanding>;
  /** By person, their table's index in the latest round. */
  readonly #tableOf = new Map<string | null, number>();

  constructor(state: PartyState, heard: ReadonlyMap<string, Heard>, now: number) {
    this.#state = state;
    this.#heard = heard;
    const { code, plan, rounds, announcement } = state;
    const { game, options, pack, format, settings } = plan;
    const round = roundInPlay(state);
    const latest = rounds.at(-1);
    // A table's code is not final until it has been made.
    const seated = latest && latest.stage !== "seated" ? latest.tables : [];
    const tables = seated.map(({ code, people }, index) => {
      for (const id of people) this.#tableOf.set(id, index);
      const word = heard.get(code);
      return {
        code,
        status:
          round && (!word || (word.report && !word.report.outcome))
            ? ("playing" as const)
            : ("finished" as const),
        people,
      };
    });
    const people = present(state).map(({ id, name }) => ({ id, name }));
    const standings = standingsOf(state.people, rounds);
    this.#standings = new Map(standings.map((standing) => [standing.id, standing]));
    const gained = [...(rounds.at(round ? -2 : -1)?.points ?? [])].filter(([id]) => this.#standings.has(id));
    const progress = round ? seated.flatMap((table, index) => this.#progressOf(table, index, now) ?? []) : [];
    const tablesInPlay = tables.filter(({ status }) => status === "playing").length;
    this.whole = {
      code,
      game,
      options,
      pack: games[game].usesPack && pack && { id: pack.id, title: pack.title, pairs: pack.pairs.length },
      settings,
      ...format,
      status: statusOf(state),
      round: rounds.length,
      paused: round?.paused ?? false,
      commitment: (round?.sameDeals ?? format.sameDeals) ? commitmentTo(state.seed) : undefined,
      withheld: round?.sameDeals ?? false,
      endsAt: round?.endsAt,
      announcement,
      counts: { people: people.length, standings: standings.length, tables: tables.length, tablesInPlay },
      people,
      tables,
      standings,
      progress: progress.sort((a, b) => Number(a.status === "finished") - Number(b.status === "finished")),
      gained: Object.fromEntries(gained.map(([id, points]) => [id, rounded(points)])),
    };
  }

  forOrganiser(isOnline: (id: string) => boolean): PartyInfo {
    const ids = (people: readonly Person[]): string[] => people.map(({ id }) => id);
    const { people } = this.#state;
    return {
      ...this.whole,
      offline: ids(present(this.#state).filter(({ id }) => !isOnline(id))),
      unapproved: ids(people.filter(({ id, approved }) => !approved && this.#standings.has(id))),
    };
  }

  /** The newest arrivals, and the first of everything else. */
  forGuest(rows = SHOWN_ROWS): PartyInfo {
    const { whole } = this;
    const standings = whole.standings.slice(0, rows);
    return {
      ...whole,
      people: whole.people.slice(Math.max(0, whole.people.length - rows)),
      tables: whole.tables.slice(0, rows),
      progress: whole.progress.slice(0, rows),
      standings,
      gained: Object.fromEntries(
        standings.flatMap(({ id }) => (id in whole.gained ? [[id, whole.gained[id] as number]] : [])),
      ),
    };
  }

  /** A name that the organiser has not approved is replaced by its owner's number, such as `#7`. */
  forProjector(): PartyInfo {
    const info = this.forGuest();
    const shown = new Map(
      this.#state.people.map(({ id, name, approved, attendance }, index) => [
        id,
        approved && attendance !== "removed" ? name : `#${index}`,
      ]),
    );
    const masked = <Row extends { readonly name: string }>(row: Row, id: string | null | undefined): Row => ({
      ...row,
      name: shown.get(id ?? "") ?? row.name,
    });
    return {
      ...info,
      people: info.people.map((row) => masked(row, row.id)),
      standings: info.standings.map((row) => masked(row, row.id)),
      progress: info.progress.map((table) => ({
        ...table,
        seats: table.seats.map((row, seat) => masked(row, this.whole.tables[table.number - 1]?.people[seat])),
      })),
    };
  }

  placeOf({ id, name, attendance }: Person, tokens: TableTokens): PartyPlace {
    const organiser = id === this.#state.people[0].id;
    const index = this.#tableOf.get(id) ?? -1;
    const table = this.whole.tables[index];
    const report = table && this.#heard.get(table.code)?.report;
    const gone =
      this.#state.rounds.at(-1)?.gone.includes(id) ||
      report?.seats[table?.people.indexOf(id) ?? 0]?.dismissed;
    return {
      id,
      name,
      organiser,
      playing: attendance === "in",
      standing: this.#standings.get(id),
      gained: this.whole.gained[id],
      table:
        table && !gone
          ? { code: table.code, token: tokens.seat, number: index + 1, status: table.status }
          : undefined,
      hostToken: organiser ? tokens.host : undefined,
    };
  }

  #progressOf({ code, people }: SeatedTable, index: number, now: number): TableProgress | undefined {
    const { report, turnAt = now } = this.#heard.get(code) ?? {};
    if (!report) return undefined;
    const { status, paused, done } = report;
    const seats = report.seats.map(({ dismissed, ...seat }, number) =>
      dismissed && people[number] ? { ...seat, state: "left" as const } : seat,
    );
    const slow = status === "playing" && !paused && now - turnAt >= SLOW_TURN_SECONDS * 1000;
    return { code, number: index + 1, status, paused, slow, done, seats };
  }
}

/** The rounds that have ended, with each match's replay and the person in each seat. */
export function roundsOf(state: PartyState): PartyRound[] {
  const ended = roundInPlay(state) ? state.rounds.slice(0, -1) : state.rounds;
  return ended.map(({ game, sameDeals, seed, tables, outcomes, points }, index) => ({
    round: index + 1,
    game,
    commitment: sameDeals ? commitmentTo(seed) : undefined,
    tables: tables.map(({ code, people }, table) => ({
      code,
      replay: outcomes[table]?.replay,
      seats: people.map((id, seat) => {
        const found = personWith(state, id);
        const person = found?.attendance === "removed" ? undefined : found;
        return {
          id: person?.id ?? null,
          name: person?.name,
          score: outcomes[table]?.scores[seat],
          points: rounded(points.get(id ?? "") ?? 0),
        };
      }),
    })),
  }));
}
