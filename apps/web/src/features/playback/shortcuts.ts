import { useShortcuts } from "../../session/use-shortcuts.ts";
import type { Playhead } from "./playhead.ts";
import type { Timeline } from "./timeline.ts";

/** The replay's keys work wherever the focus is, unless the focused control has a use for them. */
export function usePlaybackShortcuts(head: Playhead, { last, rounds }: Timeline): void {
  const actions: Readonly<Record<string, () => void>> = {
    ArrowLeft: () => head.step(-1),
    ArrowRight: () => head.step(1),
    Home: () => head.go(0),
    End: () => head.go(last),
    "[": () => head.go(rounds.findLast((start) => start < head.at) ?? 0),
    "]": () => head.go(rounds.find((start) => start > head.at) ?? last),
    " ": head.togglePlay,
  };
  useShortcuts((event) => {
    const action = actions[event.key];
    const taken = `input:not([type=range])${event.key === " " ? ", button" : ""}`;
    if (!action || (event.target instanceof Element && event.target.closest(taken))) return;
    event.preventDefault();
    action();
  });
}
