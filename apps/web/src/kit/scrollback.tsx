import type { ComponentChildren, VNode } from "preact";
import "./scrollback.css";

interface ScrollbackProps {
  readonly label: string;
  /** What to say while there is nothing to list. */
  readonly empty: string | false;
  readonly children: ComponentChildren;
}

/** A list that stays at its newest line unless the reader scrolls up. */
export function Scrollback({ label, empty, children }: ScrollbackProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
    <section class="scrollback" aria-label={label} tabIndex={0}>
      {empty ? <p class="hint">{empty}</p> : children}
    </section>
  );
}
