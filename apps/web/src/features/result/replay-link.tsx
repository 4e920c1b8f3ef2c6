import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import film from "~icons/lucide/circle-play";
import { Icon } from "../../kit/index.ts";
import { links } from "../../session/route.ts";

interface ReplayLinkProps {
  readonly id: string;
  readonly class: string;
  readonly children: ComponentChildren;
}

/** In a tab of its own, so that the person stays at the table. */
export function ReplayLink({ id, class: extra, children }: ReplayLinkProps): VNode {
  return (
    <a class={`button ${extra}`} href={links.replay(id, 0, "open")} target="_blank" rel="noopener">
      <Icon svg={film} />
      <span>{children}</span>
      <span class="sr-only"> {t`(opens in a new tab)`}</span>
    </a>
  );
}
