import type { SeatInfo } from "@matchtable/protocol";
import { type Board, playerAt, type Summary } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import tick from "~icons/lucide/check";
import { Icon, PlayerBadge, seatColour } from "../../../kit/index.ts";
import { scores as text, words } from "../../../messages/match-collect.ts";
import { GroupList } from "../board/group-list.tsx";
import { groupsOf } from "../board/groups.ts";
import "./round-tallies.css";

interface RoundTalliesProps {
  readonly board: Board;
  readonly summary: Summary;
  readonly seats: readonly SeatInfo[];
  readonly you?: number;
}

/** Where each point of a round came from, best round first. */
export function RoundTallies({ board, summary, seats, you }: RoundTalliesProps): VNode {
  const ranked = [...summary.tallies.entries()].sort(([, a], [, b]) => b.score - a.score);
  return (
    <ol class="mc-tallies">
      {ranked.map(([seat, { goingOut, left, penalty, score }]) => {
        const [player, info] = [playerAt(board, seat), seats[seat]];
        const groups = groupsOf(player);
        if (goingOut) groups.push({ name: text.goingOut, cards: [], points: goingOut });
        if (left.length > 0)
          groups.push({
            name: player.sheltered ? text.leftSheltered : text.left,
            cards: left,
            points: penalty,
          });
        const share = Math.max(0, Math.min(1, player.total / board.target));
        return (
          <li key={seat}>
            <div class="mc-tally-head">
              {info && <PlayerBadge seat={seat} info={info} you={seat === you} compact />}
              {player.ready && <Icon svg={tick} label={text.isReady} class="mc-ready" />}
              <span class="mc-tally-total hint">{text.progress(player.total, board.target)}</span>
              <b class="mc-tally-score">
                {words.gain(score)} <span class="sr-only">{text.thisRound}</span>
              </b>
            </div>
            <div class="mc-progress">
              <span style={{ width: `${share * 100}%`, background: seatColour(seat) }} />
            </div>
            <GroupList groups={groups} shape="mini" />
          </li>
        );
      })}
    </ol>
  );
}
