import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface PanelProps {
  readonly title: string;
  /** Stands beside the title. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Panel({ title, aside, children }: PanelProps): VNode {
  const id = useId();
  return (
    <section class="paper panel stack" aria-labelledby={id}>
      <div class="lobby-heading">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
