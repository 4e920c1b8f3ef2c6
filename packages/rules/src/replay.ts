import * as z from "zod";
import type { Result } from "./game.ts";
import { BOT_LEVELS, GAME_IDS } from "./game-id.ts";
import { gameAt } from "./games.ts";
import { type Action, advance, type Match, startMatch } from "./match.ts";
import { bitsSchema, commitmentTo, matchKey } from "./match-key.ts";
import { packSchema } from "./pack.ts";
import { type MatchRecord, RECORD_FORMAT, RECORD_VERSION, termsOf } from "./record.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";

/** A long match has a few thousand actions; the largest pack is most of the bytes. */
export const RECORD_LIMITS = { bytes: 32_000_000, actions: 500_000 } as const;

export const RECORD_TOO_LARGE = refuse(
  "record-too-large",
  `A match file can be at most ${RECORD_LIMITS.bytes / 1e6} MB.`,
);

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
    return refuse(
      "bad-record",
      "This file is not JSON. It is cut short, damaged, or not a Matchtable match.",
    );
  }
  if (json?.format !== RECORD_FORMAT) return refuse("bad-record", "This file is not a Matchtable match.");
  if (Number(json.version) > RECORD_VERSION)
    return refuse("newer-record", "This file needs a newer Matchtable.");
  const parsed = recordSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  return refuse("bad-record", `This match file is damaged at "${parsed.error.issues[0]?.path.join(".")}".`);
}

function deal(record: MatchRecord): Match | Refusal {
  const { seats, contributions } = record;
  const game = gameAt(record.game, record.revision);
  if (!game)
    return refuse("newer-record", `Revision ${record.revision} of these rules needs a newer Matchtable.`);
  const options = game.options.safeParse(record.options);
  const seatsFit = seats.length >= game.seats.min && seats.length <= game.seats.max;
  if (
    !options.success ||
    !seatsFit ||
    contributions.length !== seats.length ||
    (game.usesPack && !record.pack)
  ) {
    return refuse("bad-terms", "The options, seats or pack do not fit the game.");
  }
  const terms = termsOf(game, { ...record, options: options.data });
  return startMatch(game, terms, matchKey(record.seed, contributions), record.startedAt);
}

function follow(match: Match, action: Action, record: MatchRecord, notBefore: number): Match | Refusal {
  if (action.at < notBefore) return refuse("time-ran-back", "Its time is before the last one's.");
  if ("timer" in action) return advance(match, action);
  const move = match.game.move.safeParse(action.move);
  if (!move.success || action.seat >= record.seats.length)
    return refuse("not-a-move", "It is not a move of this game.");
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
      return refuse(
        "illegal-action",
        `Action ${index + 1} is not legal with this deal. ${match.error.message}`,
      );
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
    return refuse("other-commitment", "The commitment is not the one that was shown before the match.");
  }
  if (commitmentTo(record.seed) !== commitment)
    return refuse("wrong-seed", "The seed does not match the commitment.");
  if (bits !== undefined && !record.contributions.includes(bits)) {
    return refuse("bits-left-out", "The bits that you added are not among the contributions.");
  }
  // The server plays the bots and knows the seed, so with a bot's contribution it could choose the deal.
  if (record.seats.some(({ bot }, seat) => bot && record.contributions[seat])) {
    return refuse("bot-contributed", "A bot's seat has a contribution.");
  }
  const last = replayRecord(record);
  if (isRefusal(last)) return last;
  const status = last.game.status(last.state);
  if (!status.over) return refuse("unfinished", "The actions stop before the match is over.");
  if (sameResult(status, record.result) && sameResult(status, result)) return undefined;
  return refuse(
    "wrong-result",
    `The result is not the one that the actions give, which is ${status.scores.join(", ")}.`,
  );
}
