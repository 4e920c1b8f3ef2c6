import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { RoundSummary } from "./after/round-summary.tsx";
import { useFlights } from "./board/flights.tsx";
import { PlayerTable } from "./player-table.tsx";
import type { Scene } from "./scene.ts";
import { WatchTable } from "./watch-table.tsx";
import "./table.css";

export function Table(scene: Scene): VNode {
  const { board, seat, secret } = scene.view;
  const cloth = useRef<HTMLDivElement>(null);
  const sky = useRef<HTMLDivElement>(null);
  useFlights(scene, cloth, sky);
  return (
    <div class="mc" data-seats={board.players.length}>
      <div ref={cloth} class="mc-cloth" inert={board.summary !== undefined}>
        {seat !== undefined && secret && !scene.secrets ? (
          <PlayerTable key={seat} scene={scene} view={{ board, seat, secret }} />
        ) : (
          <WatchTable scene={scene} />
        )}
      </div>
      <div ref={sky} class="mc-sky" aria-hidden="true" />
      {board.summary && <RoundSummary scene={scene} summary={board.summary} />}
    </div>
  );
}
