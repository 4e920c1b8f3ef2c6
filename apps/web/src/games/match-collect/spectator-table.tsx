import type { VNode } from "preact";
import { Piles } from "./board/piles.tsx";
import { RecentMoves } from "./board/recent-moves.tsx";
import { RoundStatus } from "./board/round-status.tsx";
import { SeatPanel } from "./board/seat-panel.tsx";
import { OpenHand } from "./hand/open-hand.tsx";
import type { WithMatch } from "./match-props.ts";
import { PhaseStrip } from "./turn/phase-strip.tsx";
import "./spectator-table.css";

/** Every seat alike and large: for a spectator, and for a replay with all hands open. */
export function SpectatorTable({ match }: WithMatch): VNode {
  const { board } = match.view;
  return (
    <div class="mc-watch">
      <RoundStatus board={board} />
      <div class="mc-middle">
        <Piles board={board} />
        <PhaseStrip board={board} />
        <div class="mc-notes">
          <RecentMoves match={match} />
        </div>
      </div>
      <div class="mc-seats">
        {board.players.map((_, seat) => {
          const secret = match.secrets?.[seat];
          return (
            <SeatPanel key={seat} match={match} seat={seat}>
              {secret && <OpenHand secret={secret} name={match.seats[seat]?.name ?? ""} />}
            </SeatPanel>
          );
        })}
      </div>
    </div>
  );
}
