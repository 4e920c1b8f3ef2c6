import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { language, withNames } from "../../../i18n/index.ts";
import { announce, toast } from "../../../kit/index.ts";

interface NoticeProps {
  readonly text: string;
  readonly class?: string;
  /** Shown before the text. */
  readonly lead?: ComponentChildren;
  /** Shown last. */
  readonly details?: ComponentChildren;
  /** The buttons that answer it. */
  readonly children?: ComponentChildren;
}

/** A sentence that lies over the table until it is answered or stops being true. Screen readers hear it. */
export function Notice({ text, class: extra = "", lead, details, children }: NoticeProps): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const toldIn = useRef(language.value);
  useEffect(() => {
    const onlyTranslated = toldIn.current !== language.value;
    toldIn.current = language.value;
    if (onlyTranslated) return;
    // Only a toast is seen above a dialog.
    if (document.querySelector("dialog[open]")) toast(text);
    else announce(text);
  }, [text, language.value]);
  useLayoutEffect(
    () => () => {
      // The button that answered it is about to go, and would take the focus with it.
      if (ref.current?.contains(document.activeElement)) ref.current.closest("main")?.focus();
    },
    [],
  );
  return (
    <div ref={ref} class={`notice ${extra}`}>
      {lead}
      <p>{withNames(text)}</p>
      <div class="notice-answers">{children}</div>
      {details}
    </div>
  );
}
