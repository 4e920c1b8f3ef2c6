import type { VNode } from "preact";

/** `PlayerName` compares each name with every other on the screen, which is too slow for a crowd. */
export function Name({ name }: { readonly name: string }): VNode {
  return (
    <bdi class="party-name" translate={false}>
      {name}
    </bdi>
  );
}
