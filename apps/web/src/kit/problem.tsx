import type { VNode } from "preact";

/** Shows and announces what went wrong, if anything did. */
export function Problem({
  text,
  class: extra = "",
}: {
  readonly text?: string | false;
  readonly class?: string;
}): VNode | null {
  return text ? (
    <p class={`problem ${extra}`} role="alert">
      {text}
    </p>
  ) : null;
}
