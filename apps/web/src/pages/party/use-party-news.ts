import { t } from "@lingui/core/macro";
import { useEffect, useRef } from "preact/hooks";
import { formatClock } from "../../i18n/index.ts";
import { announce, toast, useTimeout } from "../../kit/index.ts";
import type { PartySession } from "./party-session.ts";

const WARNING_MS = 30_000;

/** Says that a round has ended, that its time limit has been set, and that it is nearly up. */
export function usePartyNews(party: PartySession): void {
  const { status, round, endsAt, paused } = party.info.value;
  const before = useRef({ status, endsAt });
  const left = (): number => Math.max(0, (endsAt ?? 0) - party.now());
  const warn = (): void => toast(t`The round ends in ${{ time: formatClock(Math.round(left() / 1000)) }}.`);

  useEffect(() => {
    const was = before.current;
    before.current = { status, endsAt };
    if (was.status !== "playing") return;
    if (status !== "playing") announce(t`Round ${round} is over.`);
    else if (endsAt !== undefined && endsAt !== was.endsAt) warn();
  }, [status, endsAt]);

  const counting = endsAt !== undefined && !paused && left() > WARNING_MS;
  useTimeout(warn, counting ? left() - WARNING_MS : undefined);
}
