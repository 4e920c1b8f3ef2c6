import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import pause from "~icons/lucide/pause";
import play from "~icons/lucide/play";
import previous from "~icons/lucide/step-back";
import next from "~icons/lucide/step-forward";
import { andList, formatNumber } from "../../i18n/index.ts";
import { announce, Button, IconButton, Select } from "../../kit/index.ts";
import type { GameUi } from "../../stage/game-ui.ts";
import { namesOf, sentences } from "../../stage/position.ts";
import { type Playhead, useAutoPlay } from "./playhead.ts";
import { usePlaybackShortcuts } from "./shortcuts.ts";
import type { ShownFrame, Timeline } from "./timeline.ts";
import "./playback-bar.css";

interface PlaybackBarProps {
  readonly ui: GameUi;
  readonly timeline: Timeline;
  readonly head: Playhead;
  /** Undefined while the frame is being fetched. */
  readonly current: ShownFrame | undefined;
  readonly children?: ComponentChildren;
}

/** A step that the game has no words for is captioned with what comes next. */
function captionOf(ui: GameUi, { position, frame }: ShownFrame): string {
  const told = [frame.note ?? [], sentences(ui, position, frame.events)].flat().join(" ");
  const awaited = namesOf(position).filter((_, seat) => position.awaiting.includes(seat));
  return told || (awaited.length > 0 ? t`Waiting for ${{ names: andList(awaited) }}.` : "");
}

/** The controls under a replay or a spectator's rewind. */
export function PlaybackBar({ ui, timeline, head, current, children }: PlaybackBarProps): VNode {
  const { last, rounds } = timeline;
  const caption = current && captionOf(ui, current);
  const spoken = `${t`Move ${{ move: head.at }} of ${last}.`} ${caption ?? ""}`;
  const slider = useRef<HTMLInputElement>(null);
  useAutoPlay(head, caption);
  usePlaybackShortcuts(head, timeline);
  // The stage reads out a step forward, and the slider its own value.
  useEffect(() => {
    if (current && !head.stepped && document.activeElement !== slider.current) announce(spoken);
  }, [spoken]);

  return (
    <section class="playback on-felt" aria-label={t`Replay controls`} aria-busy={!current}>
      <p class="playback-caption" title={caption}>
        <b>{`${formatNumber(head.at)} / ${formatNumber(last)}`}</b> {caption}
      </p>
      {rounds.length > 1 && (
        <Select
          hideLabel
          class="felt-select"
          label={t`Round`}
          value={rounds.findLast((start) => start <= head.at) ?? 0}
          choices={rounds.map((value, index) => ({ value, label: t`Round ${{ round: index + 1 }}` }))}
          onChange={head.go}
        />
      )}
      <div class="playback-row">
        <IconButton
          icon={previous}
          label={t`Previous move`}
          aria-disabled={head.at === 0}
          onClick={() => head.step(-1)}
        />
        <IconButton
          kind="primary"
          icon={head.playing ? pause : play}
          label={
            head.playing
              ? t({ message: "Pause", context: "replay" })
              : t({ message: "Play", context: "replay" })
          }
          onClick={head.togglePlay}
        />
        <IconButton
          icon={next}
          label={t`Next move`}
          aria-disabled={head.at >= last}
          onClick={() => head.step(1)}
        />
        <input
          ref={slider}
          type="range"
          max={last}
          value={head.at}
          aria-label={t({ message: "Move", context: "replay slider: one move of a match" })}
          aria-valuetext={spoken}
          onInput={(event) => head.go(event.currentTarget.valueAsNumber)}
        />
        <Button
          kind="quiet"
          class="button-icon playback-speed"
          data-repeats
          aria-label={t`Speed ${{ times: head.speed }}×`}
          onClick={head.changeSpeed}
        >
          {`${formatNumber(head.speed)}×`}
        </Button>
        {children}
      </div>
    </section>
  );
}
