import type { TableClient } from "@matchtable/client";
import {
  isRefusal,
  type Match,
  type MatchRecord,
  matchStatus,
  resultOf,
  type Seat,
  seatView,
} from "@matchtable/rules";
import { replayRecord } from "@matchtable/rules/replay";
import type { Fault } from "../../bot-file/fault.ts";
import { fingerprint } from "./fingerprint.ts";

function shownAt(match: Match, seat: Seat): number {
  const status = matchStatus(match);
  const [awaiting, result] = status.over ? [[], resultOf(status)] : [status.awaiting, undefined];
  return fingerprint({ view: seatView(match.game, match.state, seat), awaiting, result });
}

/** What the players of one match were shown. Clients that agree may all have been told wrong, which the rules can tell. */
export class Witness {
  /** What a bot file did wrong in this match. */
  fault: Fault | undefined;
  /** For each view in turn: its `seq`, its seat and its fingerprint. */
  readonly #seen: number[] = [];

  get views(): number {
    return this.#seen.length / 3;
  }

  /** Call it in the order of `seq`. */
  note(client: TableClient): void {
    const { seq, awaiting, result } = client.state;
    this.#seen.push(seq, client.seat ?? 0, fingerprint({ view: client.view, awaiting, result }));
  }

  /** Whether the rules, playing the record, show every view that was noted, the last of them at the end. */
  agreesWith(record: MatchRecord): boolean {
    const seen = this.#seen;
    // Other entries may lie among the steps, so counting back from the end gives the earliest position of a view.
    let reached = (seen.at(-3) ?? 0) - record.actions.length;
    let next = 0;
    const last = replayRecord(record, (match) => {
      while ((seen[next] as number) <= reached && seen[next + 2] === shownAt(match, seen[next + 1] as Seat))
        next += 3;
      reached++;
    });
    return !isRefusal(last) && next === seen.length;
  }
}
