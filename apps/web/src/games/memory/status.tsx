import { msg, select, selectOrdinal, t } from "@lingui/core/macro";
import {
  type Board,
  bonusAsked,
  type Event,
  isMidAttempt,
  isSolo,
  type MemoryTypes,
  type Mode,
  playerAt,
  SHOW_MS,
} from "@matchtable/rules/memory";
import type { VNode } from "preact";
import { andList, formatNumber } from "../../i18n/index.ts";
import { useSecondsLeft } from "../../kit/index.ts";
import { placeName } from "../../stage/cards/index.ts";
import type { TableProps } from "../../stage/game-ui.ts";
import { namesOf } from "../../stage/position.ts";
import { describe } from "./history-lines.ts";
import type { MoveQueue } from "./move-queue.ts";
import { describeEnding, modeName } from "./phrases.ts";

const PAIRS = { colour: msg`a colour pair`, symbol: msg`a symbol pair`, location: msg`a place pair` };

const TONES: Partial<Record<Event["type"], string>> = {
  matched: "good",
  bonusWon: "good",
  missed: "bad",
  bonusLost: "bad",
};

/** The verdict on the last attempt. It outlasts the cards, since a second is too short to read it in. */
function lastOutcome(history: readonly Event[]): Event | undefined {
  const last = history.findLast(({ type }) => type in TONES || ["flipped", "hint", "peek"].includes(type));
  return last && last.type in TONES ? last : undefined;
}

function yourPrompt(board: Board, mode: Mode, pairs: readonly Mode[]): string {
  switch (board.phase) {
    case "offer":
    case "bonus": {
      const { nth } = bonusAsked(board);
      const place = placeName(bonusAsked(board).place);
      return board.phase === "offer"
        ? t`Try for the ${selectOrdinal(nth, { 3: "third", other: "fourth" })} ${place} card?`
        : t`Flip the ${selectOrdinal(nth, { 3: "third", other: "fourth" })} ${place} card.`;
    }
    case "hint":
      return t`Here is ${{ pairs: andList(pairs.map((pair) => t(PAIRS[pair]))) }}.`;
    case "peek":
      return t`Remember all you can!`;
    default:
      if (isMidAttempt(board))
        return t`Now find the same ${select(mode, { colour: "colour", symbol: "symbol", other: "place" })}, or switch mode.`;
      return isSolo(board) ? t`Flip a card.` : t`Your turn. Flip a card.`;
  }
}

function theirPrompt(board: Board, name: string): string {
  switch (board.phase) {
    case "offer":
    case "bonus": {
      const { nth } = bonusAsked(board);
      const place = placeName(bonusAsked(board).place);
      return board.phase === "offer"
        ? t`${name} may try for the ${selectOrdinal(nth, { 3: "third", other: "fourth" })} ${place} card.`
        : t`${name} is after the ${selectOrdinal(nth, { 3: "third", other: "fourth" })} ${place} card.`;
    }
    case "hint":
      return t`${name} is using a Hint.`;
    case "peek":
      return t`${name} is using a Peek.`;
    default:
      return t`${name} is playing in ${{ mode: modeName(playerAt(board, board.active).mode) }} mode.`;
  }
}

function prompt(
  { view, awaiting, paused }: TableProps<MemoryTypes>,
  names: readonly string[],
  mode: Mode,
): string {
  const { board, seat, secret } = view;
  if (board.ending) return describeEnding(board.ending);
  if (paused) return t`The match is paused.`;
  if (board.phase === "ready")
    return seat !== undefined && awaiting.includes(seat) ? "" : t`Waiting for everyone to be ready…`;
  if (board.phase === "preview") return t`Remember all you can!`;
  if (board.phase === "miss" && !isSolo(board)) return "";
  return seat === board.active
    ? yourPrompt(board, mode, secret?.pairs ?? [])
    : theirPrompt(board, names[board.active] ?? "");
}

function Seconds({ until, now }: { readonly until: number; readonly now: () => number }): VNode {
  const seconds = Math.min(useSecondsLeft(until, now) ?? 0, SHOW_MS.preview / 1000);
  return (
    <span class="mem-seconds" role="timer" key={seconds}>
      {formatNumber(Math.max(1, seconds))}
    </span>
  );
}

export function Status(props: TableProps<MemoryTypes> & { readonly queue: MoveQueue }): VNode {
  const { view, history, queue, live, offline, paused, now } = props;
  const { until, phase } = view.board;
  const outcome =
    queue.objection || paused || (phase === "over" && view.board.ending === "stopped")
      ? undefined
      : lastOutcome(history);
  const names = namesOf(props);
  return (
    <div class="mem-status">
      {live && !offline && !paused && until !== undefined && phase !== "miss" && (
        <Seconds until={until} now={now} />
      )}
      <div>
        {outcome && <p data-tone={TONES[outcome.type]}>{describe(outcome, names, view.seat)}</p>}
        <p>{(!paused && queue.objection) || prompt(props, names, queue.mode)}</p>
      </div>
    </div>
  );
}
