import type { VNode } from "preact";

interface IconProps {
  /** Markup from `~icons/...` or of our own. Never a person's text. */
  readonly svg: string;
  /** Without one, the icon is decoration. */
  readonly label?: string;
  readonly class?: string;
}

export function Icon({ svg, label, class: extra = "" }: IconProps): VNode {
  const meaning = label ? ({ role: "img", "aria-label": label } as const) : { "aria-hidden": true };
  return <span class={`icon ${extra}`} {...meaning} dangerouslySetInnerHTML={{ __html: svg }} />;
}
