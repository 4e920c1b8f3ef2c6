import { useEffect, useState } from "preact/hooks";
import type { Cursor } from "./timeline.ts";

const SPEEDS = [1, 2, 4];
const DWELL_MS = { least: 700, perLetter: 22, most: 4_500 };

export interface Playhead extends Cursor {
  readonly playing: boolean;
  readonly speed: number;
  /** Moves by hand, which stops auto-play. */
  go(at: number): void;
  step(by: number): void;
  togglePlay(): void;
  changeSpeed(): void;
  /** Auto-play's step. */
  advance(): void;
}

interface Head extends Cursor {
  readonly playing: boolean;
}

/** `growing`: there may be more after `last`, so auto-play does not stop on reaching it. */
export function usePlayhead(first: number, last: number, growing = false): Playhead {
  const [head, setHead] = useState<Head>({
    at: Math.min(first, last),
    id: 0,
    stepped: false,
    playing: false,
  });
  const [speed, setSpeed] = useState(1);

  function moved(from: Head, to: number, playing: boolean): Head {
    const at = Math.max(0, Math.min(to, last));
    if (at === from.at) return { ...from, playing: false };
    return { at, id: from.id + 1, stepped: at === from.at + 1, playing: playing && (growing || at < last) };
  }

  return {
    ...head,
    speed,
    go: (at) => setHead((from) => moved(from, at, false)),
    step: (by) => setHead((from) => moved(from, from.at + by, false)),
    advance: () => setHead((from) => moved(from, from.at + 1, from.playing)),
    togglePlay: () =>
      setHead((from) =>
        from.playing ? { ...from, playing: false } : moved(from, from.at < last ? from.at + 1 : 0, true),
      ),
    changeSpeed: () => setSpeed(SPEEDS.find((faster) => faster > speed) ?? 1),
  };
}

/** Stays on each move for as long as its sentence takes to read. With no sentence, its frame is still on the way. */
export function useAutoPlay(head: Playhead, sentence: string | undefined): void {
  useEffect(() => {
    if (!head.playing || sentence === undefined) return;
    const dwell = Math.min(DWELL_MS.least + sentence.length * DWELL_MS.perLetter, DWELL_MS.most);
    const timer = setTimeout(head.advance, dwell / head.speed);
    return () => clearTimeout(timer);
  }, [head.playing, head.id, head.speed, sentence]);
}
