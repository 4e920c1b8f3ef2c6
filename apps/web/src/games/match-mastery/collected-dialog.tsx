import { plural, t } from "@lingui/core/macro";
import type { SeatInfo } from "@matchtable/protocol";
import type { Board } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { Dialog, PlayerBadge } from "../../kit/index.ts";
import { PairList } from "./pair-list.tsx";

interface CollectedProps {
  readonly board: Board;
  readonly seats: readonly SeatInfo[];
  onClose(): void;
}

export function CollectedDialog({ board, seats, onClose }: CollectedProps): VNode {
  return (
    <Dialog title={t`Collected pairs`} onClose={onClose}>
      <div class="stack">
        {board.collected.length === 0 && <p>{t`No pairs yet.`}</p>}
        {seats.map((info, seat) => {
          const pairs = board.collected.filter((pair) => pair.seat === seat);
          return (
            pairs.length > 0 && (
              <div key={seat} class="stack">
                <PlayerBadge seat={seat} info={info}>
                  {plural({ count: pairs.length }, { one: "# pair", other: "# pairs" })}
                </PlayerBadge>
                <PairList pairs={pairs} />
              </div>
            )
          );
        })}
      </div>
    </Dialog>
  );
}
