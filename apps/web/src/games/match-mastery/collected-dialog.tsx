import type { SeatInfo } from "@matchtable/protocol";
import type { Board } from "@matchtable/rules/match-mastery";
import type { VNode } from "preact";
import { Dialog, PlayerBadge } from "../../kit/index.ts";
import { mastery } from "../../messages/match-mastery.ts";
import { PairList } from "./pair-list.tsx";

const text = mastery.table;

interface CollectedProps {
  readonly board: Board;
  readonly seats: readonly SeatInfo[];
  onClose(): void;
}

export function CollectedDialog({ board, seats, onClose }: CollectedProps): VNode {
  return (
    <Dialog title={text.collected} onClose={onClose}>
      <div class="stack">
        {board.collected.length === 0 && <p>{text.noneCollected}</p>}
        {seats.map((info, seat) => {
          const pairs = board.collected.filter((pair) => pair.seat === seat);
          return (
            pairs.length > 0 && (
              <div key={seat} class="stack">
                <PlayerBadge seat={seat} info={info}>
                  {text.pairs(pairs.length)}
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
