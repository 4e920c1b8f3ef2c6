import { check, type MemoryTypes, type Mode, type Move, playerAt } from "@matchtable/rules/memory";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { refusalText } from "../../i18n/index.ts";
import { announce } from "../../kit/index.ts";
import type { TableProps } from "../../stage/game-ui.ts";

/** A mode and two flips: no more can be decided without seeing the answer. */
const MAX_QUEUED = 3;
const DOUBLE_TAP_MS = 400;

export interface MoveQueue {
  /** The viewer's mode, with a switch that is still on its way. A spectator sees the active player's. */
  readonly mode: Mode;
  /** Moves made here that the table has not answered yet. */
  readonly queued: readonly Move[];
  /** Why the last thing tried was not allowed, until the board next changes. */
  readonly objection?: string;
  allows(move: Move): boolean;
  make(move: Move): void;
}

/** People flip faster than a slow connection answers, so moves wait in line here instead of being dropped. */
export function useMoveQueue(props: TableProps<MemoryTypes>): MoveQueue {
  const { view, play, pending, offline, awaiting, latestEvents } = props;
  const { board, seat } = view;
  const [queued, setQueued] = useState<readonly Move[]>([]);
  const [objection, setObjection] = useState<{ readonly at: number; readonly text: string }>();
  const sent = useRef<Move | undefined>(undefined);
  const lastFlip = useRef({ slot: -1, at: 0 });

  useLayoutEffect(() => {
    const [move] = queued;
    if (!move || sent.current === move || pending) return;
    // A tap from before a pause must not be played after it.
    if (!play || seat === undefined) return setQueued([]);
    if (check({ board, seat }, move))
      return setQueued((moves) => moves.filter(({ type }) => type === "mode"));
    // Out of turn, a switch could cross another player's move and be refused as stale.
    if (!awaiting.includes(seat)) return;
    sent.current = move;
    void play(move).then(({ ok }) =>
      setQueued((moves) => (ok ? moves.filter((other) => other !== move) : [])),
    );
  });

  function isDoubleTap(move: Move): boolean {
    if (move.type !== "flip") return queued.some(({ type }) => type === move.type && type !== "mode");
    const { slot, at } = lastFlip.current;
    lastFlip.current = { slot: move.slot, at: performance.now() };
    const waiting = queued.some((other) => other.type === "flip" && other.slot === move.slot);
    return waiting || (slot === move.slot && performance.now() - at < DOUBLE_TAP_MS);
  }

  function make(move: Move): void {
    if (!play || seat === undefined || offline || isDoubleTap(move)) return;
    const refusal = check({ board, seat }, move);
    const text = refusal && refusalText(refusal.error);
    setObjection(text === undefined ? undefined : { at: latestEvents.id, text });
    if (text !== undefined) announce(text);
    else setQueued((moves) => joined(moves, move));
  }

  function joined(moves: readonly Move[], move: Move): Move[] {
    const last = moves.at(-1);
    const replaces = move.type === "mode" && last?.type === "mode" && last !== sent.current;
    return [...(replaces ? moves.slice(0, -1) : moves), move].slice(0, MAX_QUEUED);
  }

  return {
    mode: queued.findLast((move) => move.type === "mode")?.mode ?? playerAt(board, seat ?? board.active).mode,
    queued,
    objection: objection?.at === latestEvents.id ? objection.text : undefined,
    allows: (move) => play !== undefined && seat !== undefined && !offline && !check({ board, seat }, move),
    make,
  };
}
