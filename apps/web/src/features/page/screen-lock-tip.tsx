import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { mediaSignal, Tip } from "../../kit/index.ts";

const handheld = mediaSignal("(pointer: coarse)");

/** For a player whom a bot would stand in for. Browsers give no wake lock on plain HTTP, nor does iOS before 16.4. */
export function ScreenLockTip(): VNode | null {
  if ("wakeLock" in navigator || !handheld.value) return null;
  return (
    <Tip id="screen-lock">{t`This page cannot keep your screen on. If it locks during the match, a bot may play for you until you are back.`}</Tip>
  );
}
