import type { TableSnapshot } from "@matchtable/protocol";
import type { MatchRecord } from "@matchtable/rules";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import shield from "~icons/lucide/shield";
import alarm from "~icons/lucide/shield-alert";
import tick from "~icons/lucide/shield-check";
import type { Loaded } from "../../kit/index.ts";
import { announce, Button, Icon, useLoaded } from "../../kit/index.ts";
import { verdict as text } from "../../messages/replay.ts";
import { shell } from "../../messages/shell.ts";
import { seenCommitments } from "../../session/seen-commitments.ts";
import { contributionTo } from "../../session/shuffle-bits.ts";
import "./deal-verdict.css";

interface VerdictProps {
  /** The table as the match ended. */
  readonly end: TableSnapshot;
  readonly record: Loaded<MatchRecord | undefined>;
}

interface Finding {
  readonly kind: "checking" | "unchecked" | "fair" | "consistent" | "failed";
  readonly why?: string;
  readonly retry?: () => void;
}

const ICONS = { checking: shield, unchecked: shield, fair: tick, consistent: tick, failed: alarm };

/** A browser remembers a failed import, and newer rules come only with a newer page. */
const NEEDS_RELOAD: Finding = { kind: "unchecked", why: text.stale, retry: () => location.reload() };

function useFinding({ end, record }: VerdictProps): Finding {
  const checker = useLoaded(() => import("./check-deal.ts"));
  const verdict = useMemo(() => {
    if (record.value === undefined) return undefined;
    const drawn = contributionTo(end.commitment);
    return checker.value?.checkDeal(record.value, { end, seenCommitments: seenCommitments.peek(), drawn });
  }, [record.value, checker.value]);

  if (record.error) return { kind: "unchecked", why: text.unfetched, retry: record.retry };
  if (checker.error || verdict?.kind === "outdated") return NEEDS_RELOAD;
  if (!verdict) return { kind: "checking" };
  if (verdict.kind === "failed") return { kind: "failed", why: text.distrust(verdict.reason) };
  return { kind: verdict.kind, why: text.why[verdict.kind] };
}

/** Checks a finished match against what this browser saw, and says what it found. */
export function DealVerdict(props: VerdictProps): VNode {
  const { kind, why, retry } = useFinding(props);
  useEffect(() => {
    if (kind !== "checking" && kind !== "failed") announce(text.titles[kind]);
  }, [kind]);

  return (
    <div key={kind} class="verdict" data-verdict={kind} role={kind === "failed" ? "alert" : undefined}>
      <Icon svg={ICONS[kind]} />
      <p>
        <strong>{text.titles[kind]}</strong> {why}
      </p>
      {retry && (
        <Button size="small" onClick={retry}>
          {shell.tryAgain}
        </Button>
      )}
    </div>
  );
}
