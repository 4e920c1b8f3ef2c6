import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useCardAnimations } from "./board/animate-cards.tsx";
import type { MatchProps } from "./match-props.ts";
import { PlayerTable } from "./player-table.tsx";
import { RoundSummary } from "./scores/round-summary.tsx";
import { SpectatorTable } from "./spectator-table.tsx";
import "./table.css";

export function Table(match: MatchProps): VNode {
  const { board, seat, secret } = match.view;
  const surface = useRef<HTMLDivElement>(null);
  const overlay = useRef<HTMLDivElement>(null);
  useCardAnimations(match, surface, overlay);
  return (
    <div class="mc" data-seats={board.players.length}>
      <div ref={surface} class="mc-surface" inert={board.summary !== undefined}>
        {seat !== undefined && secret && !match.secrets ? (
          <PlayerTable key={seat} match={match} view={{ board, seat, secret }} />
        ) : (
          <SpectatorTable match={match} />
        )}
      </div>
      <div ref={overlay} class="mc-overlay" aria-hidden="true" />
      {board.summary && <RoundSummary match={match} summary={board.summary} />}
    </div>
  );
}
