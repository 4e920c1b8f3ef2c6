import { basename } from "node:path";
import {
  type Action,
  advance,
  BOT_LEVELS,
  commitmentTo,
  type Match,
  type MatchRecord,
  matchStatus,
  type Over,
  RECORD_FORMAT,
  resultOf,
  versionFor,
} from "@matchtable/rules";

export type Deal = Pick<MatchRecord, "options" | "seats" | "pack" | "seed" | "contributions" | "sameDeals">;

/** A record knows only the levels, so any other bot is put down as `normal` under its own name. */
export function seatFor(bot: string): MatchRecord["seats"][number] {
  return { name: basename(bot), bot: BOT_LEVELS.find((level) => level === bot) ?? "normal" };
}

/** A match that is not over is ended as it stands, so that it opens as a replay. */
export function recordOf(deal: Deal, played: readonly Action[], last: Match): MatchRecord {
  const end: Action | undefined = matchStatus(last).over
    ? undefined
    : { at: played.at(-1)?.at ?? 0, end: true };
  const actions = end ? [...played, end] : played;
  return {
    format: RECORD_FORMAT,
    version: versionFor(actions, deal.sameDeals),
    game: last.game.id,
    revision: last.game.revision,
    ...deal,
    commitment: commitmentTo(deal.seed),
    startedAt: 0,
    actions,
    result: resultOf(matchStatus(end ? (advance(last, end) as Match) : last) as Over),
  };
}
