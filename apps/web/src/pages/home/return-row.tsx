import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import undo from "~icons/lucide/undo-2";
import cross from "~icons/lucide/x";
import { Logo } from "../../features/page/message-page.tsx";
import { Button } from "../../kit/index.ts";
import { codeHidden } from "../../session/preferences.ts";
import { addressOf, openTable } from "../../session/route.ts";
import { Emblem } from "../../stage/emblem.tsx";
import type { GameListing } from "../../stage/game-listing.ts";

interface ReturnRowProps {
  readonly saved: { readonly code: string; readonly token: string; readonly hidden?: boolean };
  readonly listing: GameListing | undefined;
  readonly title: string;
  readonly hideLabel: string;
  readonly hiddenText: string;
  onToggle(): void;
  /** How it stands. Without any, the row says that the server does not answer. */
  readonly children: ComponentChildren;
}

/** The way back to a table or a party, which can be hidden. */
export function ReturnRow(props: ReturnRowProps): VNode {
  const { saved, listing, title, hideLabel, hiddenText, onToggle, children } = props;
  const { code, token, hidden } = saved;

  function open(event: MouseEvent): void {
    // A link that shows its code can also be opened in a new tab.
    if (!codeHidden.peek() && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    openTable({ code, token });
  }

  return (
    <li class={hidden ? "unfinished-hidden" : ""}>
      {hidden ? (
        <p class="hint" role="status">
          {hiddenText}
        </p>
      ) : (
        <a href={addressOf({ code })} onClick={open}>
          {listing ? <Emblem listing={listing} /> : <Logo />}
          <strong>
            {title} {!codeHidden.value && <small translate={false}>{code}</small>}
          </strong>
          <span class={children ? "hint" : "hint problem"}>{children || t`No answer. Trying again…`}</span>
        </a>
      )}
      {/* One button for both, so that it keeps the focus. */}
      <Button
        kind="quiet"
        class={hidden ? "" : "button-icon"}
        icon={hidden ? undo : cross}
        aria-label={hidden ? undefined : hideLabel}
        onClick={onToggle}
      >
        {hidden && t`Undo`}
      </Button>
    </li>
  );
}
