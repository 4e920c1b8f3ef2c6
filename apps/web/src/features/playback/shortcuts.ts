import { useLayoutEffect } from "preact/hooks";
import type { Playhead } from "./playhead.ts";
import type { Timeline } from "./timeline.ts";

const OWN_KEYS = "dialog, select, textarea, input:not([type=range])";

/** The replay's keys work wherever the focus is, unless the focused control has a use for them. */
export function usePlaybackShortcuts(head: Playhead, { last, rounds }: Timeline): void {
  useLayoutEffect(() => {
    const actions: Readonly<Record<string, () => void>> = {
      ArrowLeft: () => head.step(-1),
      ArrowRight: () => head.step(1),
      Home: () => head.go(0),
      End: () => head.go(last),
      "[": () => head.go(rounds.findLast((start) => start < head.at) ?? 0),
      "]": () => head.go(rounds.find((start) => start > head.at) ?? last),
      " ": head.togglePlay,
    };
    const listen = (event: KeyboardEvent): void => {
      const action = actions[event.key];
      const taken = event.key === " " ? `${OWN_KEYS}, button` : OWN_KEYS;
      if (!action || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.target instanceof Element && event.target.closest(taken)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
