import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../kit/index.ts";
import type { GameUi } from "../../stage/game-ui.ts";
import type { Position } from "../../stage/position.ts";
import { Stage } from "../../stage/stage.tsx";
import { PlaybackBar } from "../playback/playback-bar.tsx";
import { usePlayhead } from "../playback/playhead.ts";
import { playPropsAt, showFrame, type Timeline } from "../playback/timeline.ts";
import type { Extent, Rewind } from "./rewind.ts";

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
  const timeline: Timeline = { seats, options, last, rounds, frameAt: (index) => rewind.frameAt(index) };
  const head = usePlayhead(Math.max(0, last - 1), last, true);
  // Every page that arrives brings a new `rounds`.
  const current = useMemo(() => showFrame(ui, timeline, head), [head.id, rounds, seats]);
  // The table keeps the last position that it had until the next has been fetched.
  const shown = useRef(current);
  shown.current = current ?? shown.current;

  useLayoutEffect(() => {
    // A step onto the last move that is known here is not yet a step to the live table.
    if (head.id > 0 && head.at >= last && !(head.stepped && rewind.behind)) toLive();
    else rewind.want(head.at);
  }, [head.id, rounds]);
  useLayoutEffect(() => {
    rewoundPosition.value = shown.current?.position;
    return () => {
      rewoundPosition.value = undefined;
    };
  }, [shown.current]);

  return (
    <>
      {shown.current ? (
        <Stage ui={ui} position={shown.current.position} {...playPropsAt(shown.current)} />
      ) : (
        <div />
      )}
      <PlaybackBar ui={ui} timeline={timeline} head={head} current={current}>
        <Button kind="primary" class="back-to-live" data-switch onClick={toLive}>
          {t`Back to live`}
        </Button>
      </PlaybackBar>
    </>
  );
}
