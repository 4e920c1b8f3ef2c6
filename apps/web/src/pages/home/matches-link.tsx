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

export function MatchesLink({
  label,
  class: extra = "",
}: {
  readonly label: string;
  readonly class?: string;
}): VNode {
  return (
    <a class={`button ${extra}`} href={links.matches} title={label}>
      <Icon svg={past} />
      <span>{label}</span>
    </a>
  );
}
