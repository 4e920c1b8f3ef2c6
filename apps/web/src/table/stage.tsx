import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { GameUi } from "../games/game-ui.ts";
import { announce } from "../kit/index.ts";
import { type Controls, type Position, sentences } from "./position.ts";
import { playSound } from "./sounds.ts";

export interface StageProps extends Controls {
  readonly ui: GameUi;
  readonly position: Position;
}

/** A position on the felt, with each step sounded and read out. It does not know where positions come from. */
export function Stage({ ui, position, ...controls }: StageProps): VNode {
  const { beat } = position;
  useEffect(() => {
    for (const sentence of sentences(ui, position, beat.events)) announce(sentence);
    for (const sound of new Set(beat.events.flatMap((event) => ui.sound(event) ?? []))) playSound(sound);
  }, [beat.id]);

  return (
    <div class="stage felt">
      <ui.Table {...position} {...controls} />
    </div>
  );
}
