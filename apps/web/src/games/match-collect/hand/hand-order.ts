import type { CardId } from "@matchtable/rules/deck";
import { type PlayerView, without } from "@matchtable/rules/match-collect";
import { useRef } from "preact/hooks";
import { persisted, useRedraw } from "../../../kit/index.ts";
import { chosenSort, type Sort, sorted } from "./sorting.ts";

export interface HandOrder {
  readonly cards: readonly CardId[];
  /** Those that arrived this turn. */
  readonly fresh: readonly CardId[];
  /** Absent once the player has arranged the hand themselves. */
  readonly sort?: Sort;
  sortBy(sort: Sort): void;
  move(card: CardId, index: number): void;
  /** Sorts the new cards in among the sorted ones. */
  settle(): void;
}

interface Kept {
  round: number;
  /** Holds cards melded this turn too, so that taking them back returns each to its place. */
  order: readonly CardId[];
  fresh: readonly CardId[];
  arranged: boolean;
}

/** The player's own arrangement, which outlasts a reload. */
const saved = persisted<readonly CardId[]>("mc-arrangement", []);

function opening({ board, secret: { hand } }: PlayerView, restore: boolean): Kept {
  const known = restore ? saved.peek().filter((id) => hand.includes(id)) : [];
  const arranged = known.length > hand.length / 2;
  return {
    round: board.round,
    order: arranged ? known : sorted(hand, chosenSort.peek()),
    fresh: [],
    arranged,
  };
}

/** The order changes only by the player's own act: a card that arrives goes to the end, and is marked. */
export function useHandOrder(view: PlayerView, live: boolean): HandOrder {
  const { board, seat, secret } = view;
  const redraw = useRedraw();
  const ref = useRef<Kept | undefined>(undefined);
  if (ref.current?.round !== board.round) ref.current = opening(view, live && !ref.current);
  const kept = ref.current;
  const held = (): CardId[] => kept.order.filter((id) => secret.hand.includes(id));

  const arrived = without(secret.hand, kept.order);
  kept.order = [...(board.phase === "draw" ? held() : kept.order), ...arrived];
  kept.fresh = live && board.active === seat ? [...kept.fresh, ...arrived] : [];
  if (!live && !kept.arranged) kept.order = sorted(secret.hand, chosenSort.peek());

  const change = (order: readonly CardId[], arranged: boolean): void => {
    Object.assign(kept, { order, arranged });
    if (live) saved.value = arranged ? order : [];
    redraw();
  };
  return {
    cards: held(),
    fresh: kept.fresh,
    sort: kept.arranged ? undefined : chosenSort.value,
    sortBy(sort) {
      chosenSort.value = sort;
      change(sorted(kept.order, sort), false);
    },
    move: (card, index) => change(without(held(), [card]).toSpliced(index, 0, card), true),
    settle: () => change(kept.arranged ? kept.order : sorted(kept.order, chosenSort.peek()), kept.arranged),
  };
}
