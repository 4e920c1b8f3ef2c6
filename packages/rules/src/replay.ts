import type { Result } from "./game.ts";
import { gameAt } from "./games.ts";
import { type Action, advance, type Match, matchStatus, startMatch } from "./match.ts";
import { commitmentTo, matchKey } from "./match-key.ts";
import { type MatchRecord, termsOf } from "./record.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import { refusal } from "./refusals.ts";

export * from "./read-record.ts";

function practiceFits({ practice, seats, actions }: MatchRecord): boolean {
  if (!practice) return true;
  const { at, seat, people, real } = practice;
  const seatsExist = [seat, ...people, ...(real?.winners ?? [])].every((each) => each in seats);
  return seatsExist && at <= actions.length && (!real || real.scores.length === seats.length);
}

function deal(record: MatchRecord): Match | Refusal {
  const { seats, contributions } = record;
  const game = gameAt(record.game, record.revision);
  if (!game) return refusal("newer-record.revision", { revision: record.revision });
  const options = game.options.safeParse(record.options);
  const seatsFit = seats.length >= game.seats.min && seats.length <= game.seats.max;
  if (
    !options.success ||
    !seatsFit ||
    contributions.length !== seats.length ||
    !practiceFits(record) ||
    (game.usesPack && !record.pack)
  ) {
    return refusal("bad-terms");
  }
  const terms = termsOf(game, { ...record, options: options.data });
  return startMatch(game, terms, matchKey(record.seed, contributions), record.startedAt);
}

function follow(match: Match, action: Action, record: MatchRecord, notBefore: number): Match | Refusal {
  if (action.at < notBefore) return refusal("time-ran-back");
  if ("resign" in action && action.resign >= record.seats.length) return refusal("not-a-move");
  if (!("move" in action)) return advance(match, action);
  const move = match.game.move.safeParse(action.move);
  if (!move.success || action.seat >= record.seats.length) return refusal("not-a-move");
  return advance(match, { ...action, move: move.data });
}

/** Plays a record through the rules and returns its last position. `visit` gets every one, the deal first. */
export function replayRecord(record: MatchRecord, visit: (match: Match) => void = () => {}): Match | Refusal {
  let match = deal(record);
  if (isRefusal(match)) return match;
  visit(match);
  for (const [index, action] of record.actions.entries()) {
    match = follow(match, action, record, record.actions[index - 1]?.at ?? record.startedAt);
    if (isRefusal(match)) {
      return refusal("illegal-action", { number: index + 1, inner: match });
    }
    visit(match);
  }
  return match;
}

/** What a player knew for themselves, without the record. */
export interface Witnessed {
  readonly commitment?: string;
  readonly bits?: string;
  readonly result?: Result;
}

function sameResult(one: Result, other: Result): boolean {
  return `${one.scores}/${one.winners}/${one.reason}` === `${other.scores}/${other.winners}/${other.reason}`;
}

/** Undefined if the seed is the one committed to and the actions, played from its deal, give the stated result. */
export function verifyRecord(record: MatchRecord, witnessed: Witnessed = {}): Refusal | undefined {
  const { commitment = record.commitment, bits, result = record.result } = witnessed;
  if (commitment !== record.commitment) {
    return refusal("other-commitment");
  }
  if (commitmentTo(record.seed) !== commitment) return refusal("wrong-seed");
  if (bits !== undefined && !record.contributions.includes(bits)) {
    return refusal("bits-left-out");
  }
  // The server plays the bots and knows the seed, so with a bot's contribution it could choose the deal.
  // In practice a bot sits where a person once added bits, which is no excuse to someone who added their own.
  const excused = bits === undefined ? record.practice?.people : undefined;
  if (record.seats.some(({ bot }, seat) => bot && record.contributions[seat] && !excused?.includes(seat))) {
    return refusal("bot-contributed");
  }
  const last = replayRecord(record);
  if (isRefusal(last)) return last;
  const status = matchStatus(last);
  if (!status.over) return refusal("unfinished");
  if (sameResult(status, record.result) && sameResult(status, result)) return undefined;
  return refusal("wrong-result", { scores: status.scores.join(", ") });
}
