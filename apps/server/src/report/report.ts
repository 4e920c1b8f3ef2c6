import { toppedUp } from "@matchtable/packs/top-up";
import {
  type Practice,
  REPORT_LIMITS,
  type Report,
  type ReportedPair,
  type ReportedPerson,
  refusal,
  type TryCounts,
} from "@matchtable/protocol";
import type { Pair, Refusal } from "@matchtable/rules";
import { games } from "@matchtable/rules/games";
import { forEachInSlices } from "../background.ts";
import type { MatchTries } from "./match-tries.ts";

type Counts = Record<keyof TryCounts, number>;

interface PairCounts extends Pair, Counts {
  readonly people: Set<string>;
  readonly missedBy: Set<string>;
  readonly chosen: Map<string, number>;
}

/** The name to report a member by, given the one that they had in a match. Undefined leaves them and their tries out. */
export type NameOf = (member: string, then: string) => string | undefined;

const NONE: TryCounts = { right: 0, wrong: 0, passed: 0 };

function mostMissedFirst(one: TryCounts, other: TryCounts): number {
  return other.wrong - one.wrong || other.passed - one.passed || one.right - other.right;
}

/** `rounds` is oldest first. At a table each is one match. */
export async function reportOn(rounds: readonly (readonly MatchTries[])[], nameOf: NameOf): Promise<Report> {
  const matches = rounds.flat();
  const people = new Map<string, Counts & { id: string; name: string; missed: number[] }>();
  const counted = new Map<string, PairCounts>();
  await forEachInSlices(matches, ({ names }) => {
    for (const [id, then] of names) {
      const name = nameOf(id, then);
      if (name !== undefined) people.set(id, { id, name, ...NONE, missed: [] });
    }
  });
  await forEachInSlices(allTries(matches), ({ member, name, meaning, outcome, chosen }) => {
    const person = people.get(member);
    if (!person) return;
    const key = JSON.stringify([name, meaning]);
    const pair = counted.get(key) ?? {
      name,
      meaning,
      ...NONE,
      people: new Set(),
      missedBy: new Set(),
      chosen: new Map(),
    };
    counted.set(key, pair);
    person[outcome]++;
    pair[outcome]++;
    pair.people.add(member);
    if (outcome !== "right") pair.missedBy.add(member);
    if (chosen !== undefined) pair.chosen.set(chosen, (pair.chosen.get(chosen) ?? 0) + 1);
  });
  const pairs: ReportedPair[] = [];
  await forEachInSlices([...counted.values()].sort(mostMissedFirst), ({ chosen, ...pair }) => {
    for (const member of pair.missedBy) people.get(member)?.missed.push(pairs.length);
    const confusedWith = [...chosen]
      .sort(([, one], [, other]) => other - one)
      .slice(0, REPORT_LIMITS.confusions)
      .map(([meaning, count]) => ({ meaning, count }));
    pairs.push({ ...pair, people: pair.people.size, missedBy: pair.missedBy.size, confusedWith });
  });
  return {
    title: matches.at(-1)?.pack.title,
    rounds: rounds.length,
    pairs,
    people: ([...people.values()] satisfies ReportedPerson[]).sort(mostMissedFirst),
  };
}

function* allTries(matches: readonly MatchTries[]): Generator<MatchTries["tries"][number]> {
  for (const { tries } of matches) yield* tries;
}

/** The latest match's game, on as many of the most missed pairs as it can deal. */
export function practiceFor({ pairs }: Report, latest: MatchTries | undefined): Practice | Refusal {
  const missed = pairs.filter(({ missedBy }) => missedBy > 0);
  if (!latest || missed.length === 0) return refusal("nothing-missed");
  const { game, options, pack } = latest;
  const { most = missed.length, options: toDeal } = games[game].usesPack?.dealing ?? {};
  const chosen = toppedUp(missed.slice(0, most), [...pairs, ...pack.pairs]);
  return {
    game,
    options: toDeal?.(options, chosen.length) ?? options,
    pack: { title: pack.title, pairs: chosen },
  };
}
