import { t } from "@lingui/core/macro";
import type { Pair } from "@matchtable/rules";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import left from "~icons/lucide/chevron-left";
import right from "~icons/lucide/chevron-right";
import { formatGrouped } from "../../i18n/index.ts";
import { IconButton, Select } from "../../kit/index.ts";
import { CardWords } from "../../stage/card-words.tsx";
import "./pair-list.css";

interface PairListProps<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  /** Leaves room for a number before each pair and a button after it. */
  readonly numbered?: boolean;
  /** Starts on the last page. */
  readonly atEnd?: boolean;
  /** Gives an item's `li`. */
  readonly children: (item: Item) => VNode;
}

/** Pages, unlike a window that follows the scrolling, keep every row in reach of a keyboard and a screen reader. */
const PAGE_ROWS = 50;

export function PairList<Item>({ label, items, numbered, atEnd, children }: PairListProps<Item>): VNode {
  const [wanted, setWanted] = useState(atEnd ? items.length : 0);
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
        <span>{t({ message: "Name", context: "side of a flashcard" })}</span>
        <span>{t({ message: "Meaning", context: "side of a flashcard" })}</span>
      </div>
      <ol class="pack-rows" aria-label={label}>
        {items.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS).map(children)}
      </ol>
      {pages > 1 && (
        <div class="pack-pager">
          <IconButton icon={left} label={t`Previous page`} onClick={() => turnTo(page - 1)} />
          <Select
            hideLabel
            label={t`Page`}
            value={page}
            choices={Array.from({ length: pages }, (_, at) => ({
              value: at,
              label: rangeOf(at, items.length),
            }))}
            onChange={turnTo}
          />
          <IconButton icon={right} label={t`Next page`} onClick={() => turnTo(page + 1)} />
        </div>
      )}
    </div>
  );
}

export function Sides({ name, meaning }: Pair): VNode {
  return (
    <>
      <span class="pack-side pack-name" dir="auto" translate={false}>
        <CardWords text={name} />
      </span>
      <span class="sr-only">: </span>
      <span class="pack-side" dir="auto" translate={false}>
        <CardWords text={meaning} />
      </span>
    </>
  );
}

function rangeOf(page: number, rows: number): string {
  const [first, last] = [
    formatGrouped(page * PAGE_ROWS + 1),
    formatGrouped(Math.min((page + 1) * PAGE_ROWS, rows)),
  ];
  return t`${first}–${last} of ${{ total: formatGrouped(rows) }}`;
}
