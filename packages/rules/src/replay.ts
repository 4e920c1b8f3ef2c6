import * as z from "zod";
import type { Result } from "./game.ts";
import { BOT_LEVELS, GAME_IDS } from "./game-id.ts";
import { gameAt } from "./games.ts";
import { type Action, advance, type Match, startMatch } from "./match.ts";
import { bitsSchema, commitmentTo, matchKey } from "./match-key.ts";
import { packSchema } from "./pack.ts";
import { type MatchRecord, RECORD_FORMAT, RECORD_VERSION, termsOf } from "./record.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import { refusal } from "./refusals.ts";

/** A long match has a few thousand actions; the largest pack is most of the bytes. */
export const RECORD_LIMITS = { bytes: 32_000_000, actions: 500_000 } as const;

export const RECORD_TOO_LARGE = refusal("record-too-large", { megabytes: RECORD_LIMITS.bytes / 1e6 });

const actionSchema = z.union([
  z.strictObject({ at: z.int(), seat: z.int().min(0), move: z.looseObject({ type: z.string() }) }),
  z.strictObject({ at: z.int(), timer: z.literal(true) }),
]);

const recordSchema: z.ZodType<MatchRecord> = z.object({
  format: z.literal(RECORD_FORMAT),
  version: z.literal(RECORD_VERSION),
  game: z.enum(GAME_IDS),
  revision: z.int(),
  options: z.looseObject({}),
  seats: z.array(z.object({ name: z.string().max(500), bot: z.enum(BOT_LEVELS).optional() })),
  pack: packSchema.optional(),
  commitment: bitsSchema,
  seed: bitsSchema,
  contributions: z.array(bitsSchema.nullable()),
  startedAt: z.int(),
  actions: z.array(z.unknown()).max(RECORD_LIMITS.actions).pipe(z.array(actionSchema)),
  result: z.object({ scores: z.array(z.int()), winners: z.array(z.int()) }),
});

/** Reads the text of an exported match. It checks the form only; `verifyRecord` checks the match. */
export function readRecord(text: string): MatchRecord | Refusal {
  if (text.length > RECORD_LIMITS.bytes) return RECORD_TOO_LARGE;
  let json: { format?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(text.trim());
  } catch {
    return refusal("bad-record.not-json");
  }
  if (json?.format !== RECORD_FORMAT) return refusal("bad-record.not-a-match");
  if (Number(json.version) > RECORD_VERSION) return refusal("newer-record.version");
  const parsed = recordSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  return refusal("bad-record.field", { path: parsed.error.issues[0]?.path.join(".") ?? "" });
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
    (game.usesPack && !record.pack)
  ) {
    return refusal("bad-terms");
  }
  const terms = termsOf(game, { ...record, options: options.data });
  return startMatch(game, terms, matchKey(record.seed, contributions), record.startedAt);
}

function follow(match: Match, action: Action, record: MatchRecord, notBefore: number): Match | Refusal {
  if (action.at < notBefore) return refusal("time-ran-back");
  if ("timer" in action) return advance(match, action);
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
  return `${one.scores}/${one.winners}` === `${other.scores}/${other.winners}`;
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
  if (record.seats.some(({ bot }, seat) => bot && record.contributions[seat])) {
    return refusal("bot-contributed");
  }
  const last = replayRecord(record);
  if (isRefusal(last)) return last;
  const status = last.game.status(last.state);
  if (!status.over) return refusal("unfinished");
  if (sameResult(status, record.result) && sameResult(status, result)) return undefined;
  return refusal("wrong-result", { scores: status.scores.join(", ") });
}
