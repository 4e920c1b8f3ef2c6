import type { GameId, Pack, Pair } from "@matchtable/rules";
import * as z from "zod";

/** A table's report covers its latest so many matches, and a pair lists so many of the meanings it was confused with. */
export const REPORT_LIMITS = { matches: 200, confusions: 5 } as const;

export const reportQuerySchema = z.object({
  /** `latest` is a table's last match with a pack, or a party's last such round. */
  scope: z.enum(["all", "latest"]).default("all"),
  format: z.enum(["json", "csv"]).default("json"),
  of: z.enum(["pairs", "people"]).default("pairs"),
});

export type ReportQuery = Readonly<z.output<typeof reportQuerySchema>>;
export type ReportScope = ReportQuery["scope"];

export interface TryCounts {
  readonly right: number;
  readonly wrong: number;
  /** Matches that were there to be made, and were not. Each counts once for a person in a match. */
  readonly passed: number;
}

export interface ReportedPair extends Pair, TryCounts {
  /** How many people tried it or passed it up, and how many of them ever missed it. */
  readonly people: number;
  readonly missedBy: number;
  /** Most frequent first. */
  readonly confusedWith: readonly { readonly meaning: string; readonly count: number }[];
}

export interface ReportedPerson extends TryCounts {
  readonly id: string;
  readonly name: string;
  /** The pairs that they got wrong or passed up, as ascending indexes into `Report.pairs`. */
  readonly missed: readonly number[];
}

/** What people made of a pack, without the moves of bots and clocks. Both lists have the most missed first. */
export interface Report {
  /** That of the latest match's pack. */
  readonly title?: string;
  /** How many matches of a table, or rounds of a party, it covers. */
  readonly rounds: number;
  readonly pairs: readonly ReportedPair[];
  readonly people: readonly ReportedPerson[];
}

/** The terms of a match on a report's missed pairs. */
export interface Practice {
  readonly game: GameId;
  readonly options: object;
  readonly pack: Pack;
}
