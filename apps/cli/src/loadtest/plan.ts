import type { BotLevel, GameId } from "@matchtable/rules";

/** What load to make. It crosses to the worker processes as JSON. */
export interface Plan {
  readonly url: string;
  readonly adminToken?: string;
  readonly password?: string;
  readonly game: GameId;
  readonly level: BotLevel;
  /** A bot file, to play in place of the built-in bots. */
  readonly bot?: string;
  /** The milliseconds that any one answer may take, also once the run is over. */
  readonly maxStall: number;
  readonly tables: number;
  readonly players: number;
  /** At each table. */
  readonly spectators: number;
  /** Moves a second at each table. At 0 the tables are dealt and then stand idle. */
  readonly rate: number;
  /** Seconds over which the tables arrive. At 0 all are seated first, and then start together. */
  readonly ramp: number;
  /** Seconds of measurement, once every table is seated. */
  readonly duration: number;
  /** The percentage of clients that drop and rejoin in each second. */
  readonly churn: number;
  /** A table's clients leave after this many matches, and a new table takes its place. */
  readonly matches?: number;
  /** So many guests play one party of `rounds`, in place of `tables`. */
  readonly party?: number;
  readonly rounds: number;
  readonly processes: number;
}

export function clientsAt({ players, spectators }: Pick<Plan, "players" | "spectators">): number {
  return players + spectators;
}

/** The part of a plan that one of its processes carries out. */
export function shareOf(plan: Plan, index: number): Plan {
  return { ...plan, tables: Math.ceil((plan.tables - index) / plan.processes) };
}
