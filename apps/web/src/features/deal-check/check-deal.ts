import { t } from "@lingui/core/macro";
import type { TableSnapshot } from "@matchtable/protocol";
import { isRefusal, type MatchRecord, type Refusal } from "@matchtable/rules";
import { readRecord, replayRecord, verifyRecord } from "@matchtable/rules/replay";
import { refusalText } from "../../i18n/index.ts";
import type { SeenCommitment } from "../../session/seen-commitments.ts";

export type Verdict =
  /**
   * `fair` only when this browser's bits went in, and `same` only when it saw a party's commitment before the round.
   * `outdated`: the server has newer rules than this page.
   */
  | { readonly kind: "fair" | "same" | "consistent" | "practice" | "outdated" }
  | { readonly kind: "failed"; readonly reason: string };

/** What a browser knows of a match without its record. */
export interface Evidence {
  /** The table as the match ended. */
  readonly end: TableSnapshot;
  readonly seenCommitments: readonly SeenCommitment[];
  /** The bits that it drew on seeing that table's commitment. They may have been too late, or withdrawn. */
  readonly drawn: string | undefined;
}

export function checkDeal(fetched: MatchRecord, { end, seenCommitments, drawn }: Evidence): Verdict {
  const { code, commitment, result } = end;
  const record = readRecord(JSON.stringify(fetched));
  if (isRefusal(record)) return refused(record);
  const fault = verifyRecord(record, { commitment, result });
  const last = fault ?? replayRecord(record);
  if (isRefusal(last)) return refused(last);
  if (!sameData(last.game.board(last.state), end[record.game]))
    return failed(t`The recorded moves do not lead to the table that you saw at the end.`);

  if (Boolean(record.practice) !== Boolean(end.practice))
    return failed(t`The table and its record disagree on whether this match was practice.`);
  if (record.practice) return { kind: "practice" };

  const lobbyTurn = end.turn - last.game.status(last.state).turn - 1;
  const here = seenCommitments.filter(
    (seen) => seen.code === code && seen.turn >= lobbyTurn && seen.turn <= end.turn,
  );
  if (here.some((seen) => seen.commitment !== commitment))
    return failed(t`The server committed to one shuffle and then changed to another.`);
  // A seed that has been revealed before, or has met this browser's bits before, is no longer a blind choice.
  const first = seenCommitments.find((seen) => seen.commitment === commitment);
  const sameRound =
    record.sameDeals && here.some(({ round }) => round !== undefined && round === first?.round);
  if (first && !here.includes(first) && !sameRound)
    return failed(t`The server used a shuffle that it had already offered for another match.`);

  if (here.some(({ promised }) => promised))
    return hasSameDeals(record, commitment)
      ? { kind: "same" }
      : failed(t`This table did not get the deals that the party promised to every table.`);

  const wentIn = (bits: string | undefined): boolean =>
    bits !== undefined && record.contributions.includes(bits);
  const sealed = here.flatMap((seen) => seen.sealed ?? []);
  if (!sealed.every(wentIn))
    return failed(t`The server accepted this browser's part of the shuffle and then left it out.`);
  return { kind: sealed.length > 0 || wentIn(drawn) ? "fair" : "consistent" };
}

/** With any contribution, one seed would give each table a key of its own. */
export function hasSameDeals(record: MatchRecord, commitment: string): boolean {
  return record.sameDeals === true && record.commitment === commitment && !record.contributions.some(Boolean);
}

function refused({ error }: Refusal): Verdict {
  return error.code === "newer-record" ? { kind: "outdated" } : failed(refusalText(error));
}

function failed(reason: string): Verdict {
  return { kind: "failed", reason };
}

/** Whatever the order of the fields, and counting an undefined one as absent. */
function sameData(one: unknown, other: unknown): boolean {
  if (!isObject(one) || !isObject(other)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => sameData(one[key], other[key]));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
