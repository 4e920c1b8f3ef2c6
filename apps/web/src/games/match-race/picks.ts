import type { Pair } from "@matchtable/rules";
import { check, type MatchRace } from "@matchtable/rules/match-race";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableProps } from "../../stage/game-ui.ts";

export type Side = keyof Pair;

export interface Picks {
  /** Nothing can be picked just now. */
  readonly locked: boolean;
  isPicked(side: Side, text: string): boolean;
  /** It is half of a pair that the table has yet to judge. */
  isSent(side: Side, text: string): boolean;
  pick(side: Side, text: string): void;
}

/** People pair faster than a slow connection answers, so pairs wait in line here. A wrong one drops those behind it. */
export function usePicks({ view, play, pending, offline }: TableProps<MatchRace>): Picks {
  const { board, seat, secret } = view;
  const [picked, setPicked] = useState<{ readonly side: Side; readonly text: string }>();
  const [queued, setQueued] = useState<readonly Pair[]>([]);
  const sent = useRef<Pair | undefined>(undefined);
  const locked = !play || Boolean(offline) || secret?.heldUntil !== undefined;

  useLayoutEffect(() => {
    if (picked && (locked || !secret?.[`${picked.side}s`].includes(picked.text))) setPicked(undefined);
    const [pair] = queued;
    if (!pair || sent.current === pair || pending) return;
    const move = { type: "pair", ...pair } as const;
    if (!play || seat === undefined || !secret || check({ board, seat, secret }, move)) return setQueued([]);
    sent.current = pair;
    void play(move).then(() => setQueued((pairs) => pairs.filter((other) => other !== pair)));
  });

  const isSent = (side: Side, text: string): boolean => queued.some((pair) => pair[side] === text);
  const isPicked = (side: Side, text: string): boolean => picked?.side === side && picked.text === text;

  function pick(side: Side, text: string): void {
    if (locked || isSent(side, text)) return;
    const completes = picked && picked.side !== side;
    setPicked(completes || isPicked(side, text) ? undefined : { side, text });
    if (!completes) return;
    const pair =
      side === "name" ? { name: text, meaning: picked.text } : { name: picked.text, meaning: text };
    setQueued((pairs) => [...pairs, pair]);
  }

  return { locked, isPicked, isSent, pick };
}
