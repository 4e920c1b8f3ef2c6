import { type PlayerView, playerAt, tally } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { LostCards, lossesOf } from "./board/lost-cards.tsx";
import { Piles } from "./board/piles.tsx";
import { RecentMoves } from "./board/recent-moves.tsx";
import { RoundStatus } from "./board/round-status.tsx";
import { SeatPanel } from "./board/seat-panel.tsx";
import { TurnDialogs } from "./dialogs/turn-dialogs.tsx";
import { Hand, slotsOf } from "./hand/hand.tsx";
import { useHandOrder } from "./hand/hand-order.ts";
import { HandTools } from "./hand/hand-tools.tsx";
import { LessonNote, useLesson } from "./lesson/lesson.tsx";
import type { WithMatch } from "./match-props.ts";
import { Actions } from "./turn/actions.tsx";
import { HintNote, useHint } from "./turn/hint.tsx";
import { PhaseStrip } from "./turn/phase-strip.tsx";
import { Prompt } from "./turn/prompt.tsx";
import { useTurnShortcuts } from "./turn/shortcuts.ts";
import { dueTip, TurnTip } from "./turn/tips.tsx";
import { growthOf, useTurn } from "./turn/turn.ts";
import "./player-table.css";
import "./player-table-wide.css";

/** More cards than this take a third row on a phone. */
const ROOMY_HAND = 14;

/** The table from one seat: opponents above, the piles between, and the player's own cards nearest. */
export function PlayerTable({ match, view }: WithMatch & { readonly view: PlayerView }): VNode {
  const { board, seat, secret } = view;
  const root = useRef<HTMLDivElement>(null);
  const order = useHandOrder(view, match.live);
  const turn = useTurn(match, view, order.settle);
  const hint = useHint(match, turn);
  const losses = lossesOf(match);
  const lesson = useLesson(match, turn);
  const tip =
    match.play && !match.skipLesson && !hint.advice && losses.length === 0 ? dueTip(view) : undefined;
  const tipCards = turn.selected.every((card) => tip?.cards?.includes(card)) ? tip?.cards : undefined;
  useTurnShortcuts(root, turn);
  const opponents = board.players.map((_, step) => (seat + step) % board.players.length).slice(1);

  return (
    <div
      ref={root}
      style={{ "--across": opponents.length, "--share": `${opponents.length}fr` }}
      class="mc-play"
      data-yours={turn.yours || undefined}
      aria-busy={match.pending}
    >
      <RoundStatus board={board} score={tally(playerAt(board, seat), secret.hand).score} />
      <div class="mc-seats">
        {opponents.map((other) => (
          <SeatPanel key={other} match={match} seat={other} />
        ))}
      </div>
      <div class="mc-middle">
        <Piles board={board} turn={turn} />
        <div class="mc-notes">
          {losses.length > 0 && <LostCards losses={losses} />}
          {tip && <TurnTip tip={tip} />}
          <RecentMoves match={match} />
        </div>
      </div>
      <SeatPanel match={match} seat={seat} growth={growthOf(turn)} />
      <div class="mc-near" data-crowded={slotsOf(view) > ROOMY_HAND || undefined}>
        <PhaseStrip board={board} view={match.paused ? undefined : view} />
        <HandTools order={order} onHint={hint.request} yours={turn.yours} />
        <Prompt turn={turn} covered={lesson !== undefined} />
        {lesson && <LessonNote lesson={lesson} skip={match.skipLesson} />}
        {secret.shown.length === 0 && <HintNote hint={hint} turn={turn} />}
        <Hand order={order} turn={turn} glowing={lesson?.cards ?? tipCards} />
        {match.live && <Actions match={match} turn={turn} />}
      </div>
      {match.play && <TurnDialogs turn={turn} hint={hint} />}
    </div>
  );
}
