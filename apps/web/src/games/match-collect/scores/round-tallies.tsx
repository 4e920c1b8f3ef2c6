import { t } from "@lingui/core/macro";
import type { SeatInfo } from "@matchtable/protocol";
import { type Board, playerAt, type Summary } from "@matchtable/rules/match-collect";
import type { VNode } from "preact";
import tick from "~icons/lucide/check";
import { formatGain, formatPoints } from "../../../i18n/index.ts";
import { Icon, PlayerBadge, seatColour } from "../../../kit/index.ts";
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
        if (goingOut) groups.push({ name: t`Going out`, cards: [], points: goingOut });
        if (left.length > 0)
          groups.push({
            name: player.sheltered
              ? t({ message: "Sheltered", context: "cards left in a protected hand" })
              : t`Left in hand`,
            cards: left,
            points: penalty,
          });
        const share = Math.max(0, Math.min(1, player.total / board.target));
        return (
          <li key={seat}>
            <div class="mc-tally-head">
              {info && <PlayerBadge seat={seat} info={info} you={seat === you} compact />}
              {player.ready && (
                <Icon
                  svg={tick}
                  label={t({ message: "Ready", context: "a player's state" })}
                  class="mc-ready"
                />
              )}
              <span class="mc-tally-total hint">
                {t({
                  message: `${{ total: formatPoints(player.total) }} of ${{ target: board.target }}`,
                  comment: "Points so far, of those that win",
                })}
              </span>
              <b class="mc-tally-score">
                {formatGain(score)}{" "}
                <span class="sr-only">{t({ message: "this round", comment: "Read out after a score" })}</span>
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
