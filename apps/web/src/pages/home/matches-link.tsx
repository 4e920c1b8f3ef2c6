import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import past from "~icons/lucide/history";
import { Icon } from "../../kit/index.ts";
import { links } from "../../session/route.ts";
import { savedMatches } from "../../session/saved-matches.ts";
import { savedTables } from "../../session/saved-tables.ts";

/** Whether this browser has a finished match, or a seat at which one ended while it was away. */
export function hasMatches(): boolean {
  return (
    savedMatches.value.length > 0 || savedTables.value.some(({ finished, watching }) => finished && !watching)
  );
}

export function MatchesLink({ label = t`Your matches` }: { readonly label?: string }): VNode {
  return (
    <a class="button" href={links.matches}>
      <Icon svg={past} />
      {label}
    </a>
  );
}
