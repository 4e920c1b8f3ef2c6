import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import cross from "~icons/lucide/x";
import { Announcer } from "./announcer.tsx";
import { useBackButton } from "./back-button.ts";
import { IconButton } from "./button.tsx";
import "./dialog.css";

interface DialogProps {
  readonly title: string;
  /** Keeps the browser from translating the title. */
  readonly titleIsName?: boolean;
  /** Called for Close, Escape, Back and a tap outside. Without it the dialog cannot be dismissed, only answered. */
  readonly onClose?: () => void;
  /** Stays in sight under the scrolling body. */
  readonly footer?: ComponentChildren;
  readonly wide?: boolean;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

/** Open for as long as it is rendered. Focus goes to its `autofocus` element or its title, and returns after. */
export function Dialog({
  title,
  titleIsName,
  onClose,
  footer,
  wide,
  class: extra = "",
  children,
}: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();
  useBackButton(onClose);

  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
    dialog?.showModal();
    (dialog?.querySelector<HTMLElement>("[autofocus]") ?? dialog?.querySelector("h2"))?.focus();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's way to do the same.
    <dialog
      ref={ref}
      class={`dialog paper ${wide ? "dialog-wide" : ""} ${extra}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file input's own "cancel" bubbles up to here.
        if (event.target !== ref.current) return;
        event.preventDefault();
        onClose?.();
      }}
      // Browsers close on a second Escape whatever the page says.
      onClose={() => ref.current?.isConnected && ref.current.showModal()}
      onPointerDown={(event) => {
        pressedBackdrop.current = event.target === ref.current;
      }}
      onClick={(event) => pressedBackdrop.current && event.target === ref.current && onClose?.()}
    >
      <div class="dialog-head">
        <h2 id={titleId} tabIndex={-1} dir="auto" translate={!titleIsName}>
          {title}
        </h2>
        {onClose && <IconButton icon={cross} label={t`Close`} onClick={onClose} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a body that scrolls must be reachable by keyboard. */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="dialog-foot">{footer}</div>}
      <Announcer />
    </dialog>
  );
}
