import type { Board } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { table as text, words } from "../../../messages/match-collect.ts";

/** `score` is the viewer's, were the round to end now. */
export function RoundStatus({ board, score }: { readonly board: Board; readonly score?: number }): VNode {
  return (
    <p class="mc-standing">
      <span>{text.standing(board.round, board.target)}</span>{" "}
      {score !== undefined && (
        <span>
          {text.scoreNow} <b>{words.gain(score)}</b>
        </span>
      )}
    </p>
  );
}
