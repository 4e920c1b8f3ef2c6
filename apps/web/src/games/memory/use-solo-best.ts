import type { View } from "@matchtable/rules";
import { isSolo, type MemoryTypes, playerAt } from "@matchtable/rules/memory";
import { useEffect } from "preact/hooks";
import { bestScore, recordScore } from "./best-scores.ts";

/** The best score to beat, for someone playing alone. Records theirs when the match has been played to its end. */
export function useSoloBest({ board, seat }: View<MemoryTypes>, live: boolean): number | undefined {
  const size = board.slots.length;
  const alone = live && seat !== undefined && isSolo(board);
  const final =
    alone && board.phase === "over" && board.ending !== "stopped" ? playerAt(board, seat).score : undefined;
  useEffect(() => {
    if (final !== undefined) recordScore(size, final);
  }, [size, final]);
  return alone ? bestScore(size) : undefined;
}
