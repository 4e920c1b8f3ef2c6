import { type PlayOn, refusal } from "@matchtable/protocol";
import { type GameId, type MatchRecord, type PracticeTerms, type Refusal, termsOf } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import type { Entry, Lobby, Occupant } from "../log/entry.ts";
import { entryOf } from "../log/play.ts";
import { firstLobby, type Newcomer } from "./admission.ts";
import { withBuiltInId } from "./game-choice.ts";
import { botName } from "./names.ts";

/** All that decides a practice table, but for who plays at it. Its `actions` are the ones to copy. */
export type PracticePlan = Pick<
  MatchRecord,
  "game" | "revision" | "options" | "pack" | "seed" | "contributions" | "sameDeals" | "startedAt" | "actions"
> & {
  readonly seats: readonly Pick<Occupant, "bot">[];
  readonly practice: PracticeTerms;
};

export function playOnPlan(
  record: MatchRecord,
  { at, seat }: PlayOn,
  game = record.game,
): PracticePlan | Refusal {
  if (game !== record.game) return refusal("bad-request.other-game");
  if (seat >= record.seats.length) return refusal("bad-request.seat");
  if (at >= record.actions.length)
    return refusal("bad-request.past-end", { last: record.actions.length - 1 });
  const actions = record.actions.slice(0, at);
  if (actions.some((action) => "resign" in action && action.resign === seat)) return refusal("seat-resigned");
  const { people } = termsOf(games[game], record);
  // A second try, from the replay of the first, is still measured against the real match.
  const real = record.practice?.real ?? record.result;
  return { ...record, actions, practice: { at, seat, people, real } };
}

export function lessonPlan(game: GameId): PracticePlan | Refusal {
  const { lesson, revision, options } = games[game];
  if (!lesson) return refusal("bad-request.no-lesson");
  const seats = Array.from({ length: lesson.seats }, () => ({ bot: "easy" as const }));
  return {
    game,
    revision,
    options: options.parse({}),
    seed: lesson.seed,
    seats,
    contributions: seats.map(() => null),
    startedAt: 0,
    actions: [],
    practice: { at: 0, seat: 0, people: [0], guided: true },
  };
}

/** The entry that opens a practice table. Nobody's name is copied: a bot must not play under it. */
export function practiceOpening(plan: PracticePlan, creator: Newcomer): Entry {
  const { game, options, pack, seed, contributions, sameDeals, practice } = plan;
  const first = firstLobby(
    { game, options: { ...options }, pack: pack && withBuiltInId(pack) },
    creator,
    seed,
  );
  const seats: Occupant[] = [];
  for (const [seat, { bot = "normal" }] of plan.seats.entries()) {
    const holder =
      seat === practice.seat
        ? { member: first.host, name: creator.name }
        : { name: botName({ ...first, seats }), bot };
    seats.push({ ...holder, bits: contributions[seat] ?? undefined });
  }
  const lobby: Lobby = { ...first, seats, sameDeals, practice };
  return { type: "open", at: 0, lobby, turn: 0, accepted: [] };
}

/** The entries that follow the opening and bring the match to its moment. */
export function practiceEntries({ revision, startedAt, actions }: PracticePlan): Entry[] {
  return [{ type: "start", revision, at: startedAt }, ...actions.map(entryOf)];
}
