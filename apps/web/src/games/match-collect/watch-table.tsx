import type { VNode } from "preact";
import { News } from "./board/news.tsx";
import { Piles } from "./board/piles.tsx";
import { SeatPanel } from "./board/seat-panel.tsx";
import { Standing } from "./board/standing.tsx";
import { OpenHand } from "./hand/open-hand.tsx";
import type { SceneProps } from "./scene.ts";
import { PhaseStrip } from "./turn/phase-strip.tsx";
import "./watch-table.css";

/** Every seat alike and large: for a spectator, and for a replay with all hands open. */
export function WatchTable({ scene }: SceneProps): VNode {
  const { board } = scene.view;
  return (
    <div class="mc-watch">
      <Standing board={board} />
      <div class="mc-middle">
        <Piles board={board} />
        <div class="mc-notes">
          <PhaseStrip board={board} />
          <News scene={scene} />
        </div>
      </div>
      <div class="mc-seats">
        {board.players.map((_, seat) => {
          const secret = scene.secrets?.[seat];
          return (
            <SeatPanel key={seat} scene={scene} seat={seat}>
              {secret && <OpenHand secret={secret} name={scene.seats[seat]?.name ?? ""} />}
            </SeatPanel>
          );
        })}
      </div>
    </div>
  );
}
