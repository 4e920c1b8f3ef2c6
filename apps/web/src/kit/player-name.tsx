import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { tellingEnd } from "./name-ending.ts";
import "./player-badge.css";

const onScreen = signal<readonly string[]>([]);

interface PlayerNameProps {
  readonly name: string;
  readonly resigned?: boolean;
}

/** A name on one line. If it starts like another on the screen, it is cut in the middle, so that the two still differ. */
export function PlayerName({ name, resigned }: PlayerNameProps): VNode {
  useLayoutEffect(() => {
    onScreen.value = [...onScreen.peek(), name];
    return () => {
      onScreen.value = onScreen.peek().toSpliced(onScreen.peek().indexOf(name), 1);
    };
  }, [name]);
  const end = tellingEnd(name, onScreen.value);
  return (
    <bdi class="player-name" translate={false} data-resigned={resigned || undefined}>
      {end ? (
        <>
          <span>{name.slice(0, -end.length)}</span>
          <span>{end}</span>
        </>
      ) : (
        name
      )}
    </bdi>
  );
}
