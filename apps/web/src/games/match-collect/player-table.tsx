import { type PlayerView, playerAt, tally } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Losses, lossesOf } from "./board/losses.tsx";
import { News } from "./board/news.tsx";
import { Piles } from "./board/piles.tsx";
import { SeatPanel } from "./board/seat-panel.tsx";
import { Standing } from "./board/standing.tsx";
import { TurnDialogs } from "./dialogs/turn-dialogs.tsx";
import { Hand } from "./hand/hand.tsx";
import { useHandOrder } from "./hand/hand-order.ts";
import type { SceneProps } from "./scene.ts";
import { Actions } from "./turn/actions.tsx";
import { HintNote, useHint } from "./turn/hint.tsx";
import { useTableKeys } from "./turn/keys.ts";
import { PhaseStrip } from "./turn/phase-strip.tsx";
import { Prompt } from "./turn/prompt.tsx";
import { dueTip, TurnTip } from "./turn/tips.tsx";
import { Tools } from "./turn/tools.tsx";
import { growthOf, useTurn } from "./turn/turn.ts";
import "./player-table.css";

/** The table from one seat: opponents above, the piles between, and the player's own cards nearest. */
export function PlayerTable({ scene, view }: SceneProps & { readonly view: PlayerView }): VNode {
  const { board, seat, secret } = view;
  const root = useRef<HTMLDivElement>(null);
  const order = useHandOrder(view, scene.live);
  const turn = useTurn(scene, view, order.settle);
  const hint = useHint(scene, turn);
  const losses = lossesOf(scene);
  const tip = scene.play && !hint.advice && losses.length === 0 ? dueTip(view) : undefined;
  useTableKeys(root, turn);
  const opponents = board.players.map((_, step) => (seat + step) % board.players.length).slice(1);

  return (
    <div
      ref={root}
      style={{ "--across": opponents.length, "--share": `${opponents.length}fr` }}
      class="mc-play"
      data-yours={turn.yours || undefined}
      aria-busy={scene.pending}
    >
      <Standing board={board} score={tally(playerAt(board, seat), secret.hand).score} />
      <div class="mc-seats">
        {opponents.map((other) => (
          <SeatPanel key={other} scene={scene} seat={other} />
        ))}
      </div>
      <div class="mc-middle">
        <Piles board={board} turn={turn} />
        <div class="mc-notes">
          <HintNote hint={hint} turn={turn} />
          {losses.length > 0 && <Losses losses={losses} />}
          {tip && <TurnTip tip={tip} />}
          <News scene={scene} />
        </div>
      </div>
      <SeatPanel scene={scene} seat={seat} growth={growthOf(turn)} />
      <div class="mc-near">
        <div class="mc-rail">
          <PhaseStrip board={board} view={view} />
          <Tools order={order} onHint={hint.request} yours={turn.yours} />
        </div>
        <Prompt turn={turn} />
        <Hand
          order={order}
          turn={turn}
          glowing={turn.selected.every((card) => tip?.cards?.includes(card)) ? tip?.cards : undefined}
        />
        {scene.live && <Actions scene={scene} turn={turn} />}
      </div>
      {scene.play && <TurnDialogs turn={turn} hint={hint} />}
    </div>
  );
}
