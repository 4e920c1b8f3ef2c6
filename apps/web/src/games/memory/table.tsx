import { t } from "@lingui/core/macro";
import { isSolo, type MemoryTypes, type Move, playerAt, visibleFaces } from "@matchtable/rules/memory";
import type { RefObject, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { letterShortcuts } from "../../session/preferences.ts";
import { useShortcuts } from "../../session/use-shortcuts.ts";
import type { TableProps } from "../../stage/game-ui.ts";
import { Actions, Offer } from "./actions.tsx";
import { Grid } from "./grid.tsx";
import { useMoveQueue } from "./move-queue.ts";
import { Scores } from "./scores.tsx";
import { Intro, Start } from "./start.tsx";
import { Status } from "./status.tsx";
import { useHasPassed } from "./timing.ts";
import { useSoloBest } from "./use-solo-best.ts";
import "./table.css";

const SHORTCUTS: Readonly<Record<string, Move>> = {
  c: { type: "mode", mode: "colour" },
  s: { type: "mode", mode: "symbol" },
  l: { type: "mode", mode: "location" },
  h: { type: "hint" },
  p: { type: "peek" },
};

/** Focus goes to a question when one is put, and back to the board after, unless it is in the chat or a dialog. */
function useGuidedFocus(root: RefObject<HTMLElement | null>, asking: boolean, playing: boolean): void {
  useEffect(() => {
    const holder = document.activeElement;
    const isOurs = !holder || holder.contains(root.current) || root.current?.contains(holder);
    if (!playing || !isOurs) return;
    root.current?.querySelector<HTMLElement>(asking ? "[data-lead]" : '[data-slot][tabindex="0"]')?.focus();
  }, [root, asking, playing]);
}

export function Table(props: TableProps<MemoryTypes>): VNode {
  const { view, secrets, history, live, offline, play, now } = props;
  const { board, seat } = view;
  const root = useRef<HTMLDivElement>(null);
  const queue = useMoveQueue(props);
  const best = useSoloBest(view, live && !props.practice);

  // The table's clock stops when the last person drops, so a face left up while offline would be an extra look.
  const overdue = useHasPassed(live ? board.until : undefined, now);
  const concealed = overdue || (offline && board.until !== undefined);
  const secret = secrets?.[board.active] ?? view.secret;
  const faces = concealed ? new Map() : visibleFaces(board, secret);

  const player = live && seat !== undefined ? playerAt(board, seat) : undefined;
  const starting = play !== undefined && player?.ready === false;
  const offered = play !== undefined && board.phase === "offer" && seat === board.active;
  const automatic = best !== undefined;
  const introducing = starting && !automatic;
  useShortcuts(({ target }, key) => {
    const move = SHORTCUTS[key.toLowerCase()];
    if (move && root.current?.contains(target as Node)) queue.make({ ...move });
  });
  useGuidedFocus(root, starting || offered, player !== undefined);

  return (
    <div class="mem-table" data-phase={board.phase} data-size={board.slots.length} ref={root}>
      <Scores {...props} best={best} />
      <Grid
        board={board}
        secret={secret}
        faces={faces}
        open={secrets !== undefined}
        history={history}
        queue={queue}
        covered={introducing}
      />
      {introducing && <Intro />}
      <Status {...props} queue={queue} />
      {starting && <Start solo={isSolo(board)} automatic={automatic} queue={queue} />}
      {offered && <Offer board={board} queue={queue} />}
      {!starting && !offered && <Actions player={player} playing={play !== undefined} queue={queue} />}
      {player && letterShortcuts.value && (
        <p class="mem-keys hint">{t`Arrow keys move, Enter flips. C, S and L pick a mode; H is Hint and P is Peek.`}</p>
      )}
    </div>
  );
}
