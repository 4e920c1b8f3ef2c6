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
import { isolated } from "../../i18n/isolated.ts";
import { useSecondsLeft } from "../../kit/index.ts";
import { cards } from "../../messages/cards.ts";
import { memory } from "../../messages/memory.ts";
import type { TableProps } from "../../stage/game-ui.ts";
import { describe } from "./describe.ts";
import type { MoveQueue } from "./move-queue.ts";

const text = memory.prompt;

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
      const { nth, place } = bonusAsked(board);
      return text[board.phase](nth, cards.places[place]);
    }
    case "hint":
      return text.hint(pairs);
    case "peek":
      return text.preview;
    default:
      if (isMidAttempt(board)) return text.second(mode);
      return isSolo(board) ? text.first : text.yourTurn;
  }
}

function theirPrompt(board: Board, name: string): string {
  switch (board.phase) {
    case "offer":
    case "bonus": {
      const { nth, place } = bonusAsked(board);
      return (board.phase === "offer" ? text.theirOffer : text.theirBonus)(name, nth, cards.places[place]);
    }
    case "hint":
    case "peek":
      return text.theirLook(name, memory.controls[board.phase]);
    default:
      return text.theirTurn(name, playerAt(board, board.active).mode);
  }
}

function prompt({ view, awaiting }: TableProps<MemoryTypes>, names: readonly string[], mode: Mode): string {
  const { board, seat, secret } = view;
  if (board.ending) return memory.endings[board.ending];
  if (board.phase === "ready") return seat !== undefined && awaiting.includes(seat) ? "" : text.waiting;
  if (board.phase === "preview") return text.preview;
  if (board.phase === "miss" && !isSolo(board)) return "";
  return seat === board.active
    ? yourPrompt(board, mode, secret?.pairs ?? [])
    : theirPrompt(board, names[board.active] ?? "");
}

function Seconds({ until, now }: { readonly until: number; readonly now: () => number }): VNode {
  const seconds = Math.min(useSecondsLeft(until, now) ?? 0, SHOW_MS.preview / 1000);
  return (
    <span class="mem-seconds" role="timer" key={seconds}>
      {Math.max(1, seconds)}
    </span>
  );
}

export function Status(props: TableProps<MemoryTypes> & { readonly queue: MoveQueue }): VNode {
  const { view, seats, history, queue, live, offline, now } = props;
  const { until, phase } = view.board;
  const outcome = queue.objection ? undefined : lastOutcome(history);
  const names = seats.map(({ name }) => isolated(name));
  return (
    <div class="mem-status">
      {live && !offline && until !== undefined && phase !== "miss" && <Seconds until={until} now={now} />}
      <div>
        {outcome && <p data-tone={TONES[outcome.type]}>{describe(outcome, names, view.seat)}</p>}
        <p>{queue.objection ?? prompt(props, names, queue.mode)}</p>
      </div>
    </div>
  );
}
