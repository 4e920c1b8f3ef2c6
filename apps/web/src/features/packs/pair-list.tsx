import type { Pair } from "@matchtable/rules";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import left from "~icons/lucide/chevron-left";
import right from "~icons/lucide/chevron-right";
import { IconButton } from "../../kit/index.ts";
import { packs } from "../../messages/packs.ts";
import "./pair-list.css";

interface PairListProps<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  /** Leaves room for a number before each pair and a button after it. */
  readonly numbered?: boolean;
  /** Gives an item's `li`. */
  readonly children: (item: Item) => VNode;
}

/** Pages, unlike a window that follows the scrolling, keep every row in reach of a keyboard and a screen reader. */
const PAGE_ROWS = 50;
const text = packs.pager;

export function PairList<Item>({ label, items, numbered, children }: PairListProps<Item>): VNode {
  const [wanted, setWanted] = useState(0);
  const top = useRef<HTMLDivElement>(null);
  const pages = Math.max(1, Math.ceil(items.length / PAGE_ROWS));
  const page = Math.min(wanted, pages - 1);
  const turnTo = (next: number): void => {
    setWanted((next + pages) % pages);
    top.current?.scrollIntoView({ block: "start" });
  };

  return (
    <div ref={top} class={`pack-list ${numbered ? "pack-list-numbered" : ""}`}>
      <div class="pack-list-head" aria-hidden="true">
        <span>{packs.name}</span>
        <span>{packs.meaning}</span>
      </div>
      <ol class="pack-rows" aria-label={label}>
        {items.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS).map(children)}
      </ol>
      {pages > 1 && (
        <div class="pack-pager">
          <IconButton icon={left} label={text.previous} onClick={() => turnTo(page - 1)} />
          <select
            class="input"
            aria-label={text.page}
            value={page}
            onChange={(event) => turnTo(event.currentTarget.selectedIndex)}
          >
            {Array.from({ length: pages }, (_, at) => (
              <option key={at} value={at}>
                {text.range(at * PAGE_ROWS + 1, Math.min((at + 1) * PAGE_ROWS, items.length), items.length)}
              </option>
            ))}
          </select>
          <IconButton icon={right} label={text.next} onClick={() => turnTo(page + 1)} />
        </div>
      )}
    </div>
  );
}

export function Sides({ name, meaning }: Pair): VNode {
  return (
    <>
      <span class="pack-side pack-name" dir="auto">
        {name}
      </span>
      <span class="sr-only">: </span>
      <span class="pack-side" dir="auto">
        {meaning}
      </span>
    </>
  );
}
