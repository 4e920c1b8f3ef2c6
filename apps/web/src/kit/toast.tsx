import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { language } from "../i18n/index.ts";
import { announce } from "./announcer.tsx";
import "./toast.css";

interface Notice {
  readonly text: string;
  readonly kind: "news" | "problem";
}

const current = signal<Notice | undefined>(undefined);

// It would stay in the language that was left.
language.subscribe(() => {
  current.value = undefined;
});

/** Shows and announces one line, in place of the last. It never takes a tap meant for the table. */
export function toast(text: string, kind: Notice["kind"] = "news"): void {
  current.value = { text, kind };
  announce(text);
}

export function Toast(): VNode | null {
  const ref = useRef<HTMLDivElement>(null);
  const notice = current.value;

  useLayoutEffect(() => {
    if (!notice) return;
    // Opening it afresh puts it above any dialog.
    ref.current?.togglePopover?.(false);
    ref.current?.togglePopover?.(true);
    const readingMs = 2_500 + notice.text.length * 45;
    const timer = setTimeout(() => {
      current.value = undefined;
    }, readingMs);
    return () => clearTimeout(timer);
  }, [notice]);

  if (!notice) return null;
  return (
    <div ref={ref} popover="manual" class={`toast toast-${notice.kind}`} aria-hidden="true" dir="auto">
      {notice.text}
    </div>
  );
}
