import type { BotLevel } from "./bot-levels.ts";
import type { Game, Result, Terms } from "./game.ts";
import type { GameId } from "./game-id.ts";
import type { Action } from "./match.ts";
import type { Contributions } from "./match-key.ts";
import type { Pack } from "./pack.ts";
import type { PracticeTerms } from "./practice.ts";
import { RECORD_UPGRADES } from "./record-upgrades.ts";

export const RECORD_FORMAT = "matchtable-match";
export const RECORD_VERSION = RECORD_UPGRADES.length + 1;

/** A finished match, whole: the file that a replay opens and `matchtable verify` reads. */
export interface MatchRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly version: number;
  readonly game: GameId;
  readonly revision: number;
  readonly options: object;
  /** `bot` is absent for a seat that a person held at the start. */
  readonly seats: readonly { readonly name: string; readonly bot?: BotLevel }[];
  readonly pack?: Pack;
  readonly commitment: string;
  readonly seed: string;
  readonly contributions: Contributions;
  /** The match was one of a party's, played on the same deals as its other tables. */
  readonly sameDeals?: true;
  readonly practice?: PracticeTerms;
  /** The table time of the deal. */
  readonly startedAt: number;
  readonly actions: readonly Action[];
  /** The indexes of moves at a person's seat that were not that person's: a bot's, the clock's or an earlier holder's. */
  readonly byOthers?: readonly number[];
  readonly result: Result;
}

/** The oldest version that can hold these actions and terms. */
export function versionFor(actions: readonly Action[], sameDeals = false, practice?: PracticeTerms): number {
  if (practice) return 4;
  if (sameDeals) return 3;
  return actions.some((action) => "end" in action || "resign" in action) ? 2 : 1;
}

/** The terms of a match, from a table's lobby or from a record. */
export function termsOf(
  game: Game,
  {
    options,
    seats,
    pack,
    sameDeals,
    practice,
  }: Pick<MatchRecord, "options" | "seats" | "pack" | "sameDeals" | "practice">,
): Terms<object> {
  const people = practice?.people ?? seats.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  return {
    options,
    seats: seats.length,
    people,
    pack: game.usesPack && pack,
    ...(sameDeals && { sameDeals }),
  };
}
