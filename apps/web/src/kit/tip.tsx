import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import bulb from "~icons/lucide/lightbulb";
import cross from "~icons/lucide/x";
import { announce } from "./announcer.tsx";
import { IconButton } from "./button.tsx";
import { Icon } from "./icon.tsx";
import { persisted } from "./persisted.ts";
import "./tip.css";

/** A tip that was on screen for less than this was not read, and comes back. */
const READ_MS = 2_000;

export const tipsOn = persisted("tips", true);
export const seenTips = persisted<readonly string[]>("seen-tips", []);
const waiting = signal<readonly string[]>([]);

interface TipProps {
  /** Unique across the app: start it with the game's id. */
  readonly id: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function tipIsDue(id: string): boolean {
  return tipsOn.value && !seenTips.value.includes(id);
}

/** Render it while its advice applies. It takes room in the flow, once per browser and one tip at a time. */
export function Tip(props: TipProps): VNode | null {
  const { id } = props;
  const due = tipIsDue(id);
  useEffect(() => {
    if (!due) return;
    waiting.value = [...waiting.peek(), id];
    return () => {
      waiting.value = waiting.peek().filter((other) => other !== id);
    };
  }, [id, due]);
  return due && waiting.value[0] === id ? <ShownTip key={id} {...props} /> : null;
}

function ShownTip({ id, class: extra = "", children }: TipProps): VNode {
  const text = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const shownAt = performance.now();
    announce(t`Tip: ${{ text: text.current?.textContent ?? "" }}`);
    return () => {
      if (performance.now() - shownAt >= READ_MS) markTipSeen(id);
    };
  }, [id]);
  return (
    <div class={`tip ${extra}`} role="note">
      <Icon svg={bulb} />
      <p ref={text}>{children}</p>
      <IconButton icon={cross} size="small" label={t`Got it`} onClick={() => markTipSeen(id)} />
    </div>
  );
}

export function markTipSeen(id: string): void {
  if (!seenTips.peek().includes(id)) seenTips.value = [...seenTips.peek(), id];
}
