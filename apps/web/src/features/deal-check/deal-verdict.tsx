import { msg, t } from "@lingui/core/macro";
import type { TableSnapshot } from "@matchtable/protocol";
import type { MatchRecord } from "@matchtable/rules";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import shield from "~icons/lucide/shield";
import alarm from "~icons/lucide/shield-alert";
import tick from "~icons/lucide/shield-check";
import type { Loaded } from "../../kit/index.ts";
import { announce, Button, Icon, useLoaded } from "../../kit/index.ts";
import { seenCommitments } from "../../session/seen-commitments.ts";
import { contributionTo } from "../../session/shuffle-bits.ts";
import "./deal-verdict.css";

interface VerdictProps {
  /** The table as the match ended. */
  readonly end: TableSnapshot;
  readonly record: Loaded<MatchRecord | undefined>;
}

interface Finding {
  readonly kind:
    | "checking"
    | "withheld"
    | "unchecked"
    | "fair"
    | "same"
    | "consistent"
    | "practice"
    | "failed";
  readonly why?: string;
  readonly retry?: () => void;
}

const ICONS = {
  checking: shield,
  withheld: shield,
  same: tick,
  unchecked: shield,
  fair: tick,
  consistent: tick,
  practice: tick,
  failed: alarm,
};

const TITLES = {
  checking: msg`Checking the deal…`,
  withheld: msg`The deal is checked when the round ends`,
  fair: msg`Deal verified`,
  same: msg`Deal verified`,
  consistent: msg`Moves and scores verified`,
  practice: msg`Moves and scores verified`,
  failed: msg`This deal was NOT verified`,
  unchecked: msg`Could not check the deal`,
};
const REASONS = {
  fair: msg`Your browser helped to shuffle and replayed every move. The deal was fair to you.`,
  same: msg`Your cards followed from the seed that the party fixed for every table before the round. Your browser replayed every move.`,
  consistent: msg`This browser had no part in the shuffle, so it cannot vouch for the deal itself.`,
  practice: msg`This was practice on cards that were known, so it counts toward no total.`,
};

function useFinding({ end, record }: VerdictProps): Finding {
  const checker = useLoaded(() => import("./check-deal.ts"));
  const verdict = useMemo(() => {
    if (record.value === undefined) return undefined;
    const drawn = contributionTo(end.commitment);
    return checker.value?.checkDeal(record.value, { end, seenCommitments: seenCommitments.peek(), drawn });
  }, [record.value, checker.value]);

  if (end.party?.withheld)
    return {
      kind: "withheld",
      why: t`Other tables are still playing the same cards, so the replay waits too.`,
    };
  if (record.error)
    return { kind: "unchecked", why: t`The record of the match did not arrive.`, retry: record.retry };
  // A browser remembers a failed import, and newer rules come only with a newer page.
  if (checker.error || verdict?.kind === "outdated")
    return { kind: "unchecked", why: t`The page has to be reloaded first.`, retry: () => location.reload() };
  if (!verdict) return { kind: "checking" };
  if (verdict.kind === "failed")
    return { kind: "failed", why: t`${{ reason: verdict.reason }} Do not trust this result.` };
  return { kind: verdict.kind, why: t(REASONS[verdict.kind]) };
}

/** Checks a finished match against what this browser saw, and says what it found. */
export function DealVerdict(props: VerdictProps): VNode {
  const { kind, why, retry } = useFinding(props);
  useEffect(() => {
    if (kind !== "checking" && kind !== "failed") announce(t(TITLES[kind]));
  }, [kind]);

  return (
    <div key={kind} class="verdict" data-verdict={kind} role={kind === "failed" ? "alert" : undefined}>
      <Icon svg={ICONS[kind]} />
      <p>
        <strong>{t(TITLES[kind])}</strong> {why}
      </p>
      {retry && <Button onClick={retry}>{t`Try again`}</Button>}
    </div>
  );
}
