import type { ComponentProps, VNode } from "preact";

/** A name, a code or someone's own card. It keeps its own direction, and the browser does not translate it. */
export function Verbatim(props: ComponentProps<"bdi">): VNode {
  return <bdi translate={false} {...props} />;
}
