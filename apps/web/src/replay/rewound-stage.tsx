import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { GameUi } from "../games/game-ui.ts";
import { Button } from "../kit/index.ts";
import { replay as text } from "../messages/replay.ts";
import type { Position } from "../table/position.ts";
import { Stage } from "../table/stage.tsx";
import { controlsAt, type Reel, stillAt } from "./frames.ts";
import { usePlayhead } from "./playhead.ts";
import type { Extent, Rewind } from "./rewind.ts";
import { Transport } from "./transport.tsx";

interface RewoundStageProps extends Extent {
  readonly ui: GameUi;
  readonly live: Position;
  readonly rewind: Rewind;
  toLive(): void;
}

/** The position that a spectator has stepped back to, for the history to follow. */
export const rewoundPosition = signal<Position | undefined>(undefined);

export function RewoundStage({ ui, live, rewind, last, rounds, toLive }: RewoundStageProps): VNode {
  const { seats, options } = live;
  const reel: Reel = { seats, options, last, rounds, frameAt: (index) => rewind.frameAt(index) };
  const head = usePlayhead(Math.max(0, last - 1), last);
  // Every page that arrives brings a new `rounds`.
  const still = useMemo(() => stillAt(ui, reel, head), [head.id, rounds, seats]);
  // The table keeps the last position that it had until the next has been fetched.
  const shown = useRef(still);
  shown.current = still ?? shown.current;

  useLayoutEffect(() => {
    if (head.id > 0 && head.at >= last) toLive();
    else rewind.want(head.at);
  }, [head.id]);
  useLayoutEffect(() => {
    rewoundPosition.value = shown.current?.position;
    return () => {
      rewoundPosition.value = undefined;
    };
  }, [shown.current]);

  return (
    <>
      {shown.current ? (
        <Stage ui={ui} position={shown.current.position} {...controlsAt(shown.current)} />
      ) : (
        <div />
      )}
      <Transport ui={ui} reel={reel} head={head} still={still}>
        <Button kind="primary" size="small" data-switch onClick={toLive}>
          {text.toLive}
        </Button>
      </Transport>
    </>
  );
}
