import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "../kit/index.ts";
import type { GameUi } from "./game-ui.ts";
import { type PlayProps, type Position, sentences } from "./position.ts";
import { playSound } from "./sounds.ts";
import "./stage.css";

export interface StageProps extends PlayProps {
  readonly ui: GameUi;
  readonly position: Position;
}

/** Draws a position, plays its sounds and announces its events. It does not know where positions come from. */
export function Stage({ ui, position, ...controls }: StageProps): VNode {
  const { latestEvents } = position;
  useEffect(() => {
    for (const sentence of sentences(ui, position, latestEvents.events)) announce(sentence);
    for (const sound of new Set(latestEvents.events.flatMap((event) => ui.sound(event) ?? [])))
      playSound(sound);
  }, [latestEvents.id]);

  return (
    <div class="stage felt">
      <ui.Table {...position} {...controls} play={position.paused ? undefined : controls.play} />
    </div>
  );
}
