import { plural, t } from "@lingui/core/macro";
import { type ParsedPack, type ReadOptions, remarkOn } from "@matchtable/packs";
import { PACK_LIMITS } from "@matchtable/rules";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import arrows from "~icons/lucide/arrow-left-right";
import info from "~icons/lucide/info";
import plus from "~icons/lucide/plus";
import { formatGrouped } from "../../../i18n/index.ts";
import { Button, Icon, Problem, Segmented } from "../../../kit/index.ts";
import { pairCount } from "../pair-count.ts";
import { PairList } from "../pair-list.tsx";
import { afterFixing, type ImportDraft, swapped, whileTyping, withTyping } from "./draft.ts";
import { EntryRow } from "./entry-row.tsx";
import { LayoutForm } from "./layout-form.tsx";
import { noticeText } from "./notice-text.ts";
import "./preview.css";

interface PreviewProps {
  readonly parsed: ParsedPack;
  readonly title: string;
  readonly draft: ImportDraft;
  readonly setDraft: (draft: ImportDraft) => void;
}

export function Preview({ parsed, title, draft, setDraft }: PreviewProps): VNode {
  const { options } = draft;
  const { entries, pairs, notices, problem } = parsed;
  const [filter, setFilter] = useState<"all" | "toCheck">("all");
  const summary = useRef<HTMLHeadingElement>(null);
  useEffect(() => summary.current?.focus(), []);

  const remarked = useMemo(() => entries.filter(remarkOn).length, [entries]);
  // A row stays in the short list once it is fixed, so that it does not vanish while the host is working on it.
  const toCheck = useMemo(
    () => entries.filter((entry) => remarkOn(entry) || options.fixes?.has(entry.row)),
    [entries],
  );
  const filtering = filter === "toCheck" && toCheck.length > 0;
  const setOptions = (next: ReadOptions): void => setDraft({ ...draft, options: next, typing: undefined });
  const add = (): void => {
    const more = { ...draft, options: { ...options, added: (options.added ?? 0) + 1 } };
    setDraft(whileTyping(more, (entries.at(-1)?.row ?? 0) + 1, { name: "", meaning: "" }));
  };

  return (
    <div class="stack">
      <div class="pack-summary">
        <h3 ref={summary} tabIndex={-1} aria-live="polite">
          {summaryOf(pairs.length, entries.length - pairs.length)}
        </h3>
        <Button size="small" icon={arrows} onClick={() => setDraft(swapped(draft))}>
          {t`Swap sides`}
        </Button>
      </div>
      <Problem text={problem && noticeText(problem)} />
      {notices.map(noticeText).map((notice) => (
        <p key={notice} class="pack-notice">
          <Icon svg={info} />
          {notice}
        </p>
      ))}
      <label class="field pack-title">
        {t({ message: "Title", context: "of a pack" })}
        <input
          class="input"
          dir="auto"
          value={title}
          maxLength={PACK_LIMITS.titleLength}
          onInput={(event) => setDraft({ ...draft, title: event.currentTarget.value })}
        />
      </label>
      {!draft.replaces && <LayoutForm parsed={parsed} options={withTyping(draft)} onChange={setOptions} />}
      {toCheck.length > 0 && (
        <Segmented
          label={t`Rows to show`}
          hideLabel
          value={filter}
          choices={[
            { value: "all", label: t`All rows` },
            { value: "toCheck", label: t`To check (${{ count: formatGrouped(remarked) }})` },
          ]}
          onChange={setFilter}
        />
      )}
      <PairList
        key={`${filtering} ${options.added} ${options.part}`}
        atEnd={!!options.added}
        label={t`Rows`}
        items={filtering ? toCheck : entries}
        numbered
      >
        {(entry) => (
          <EntryRow
            key={entry.row}
            entry={entry}
            typed={draft.typing?.get(entry.row)}
            onType={(pair) => setDraft(whileTyping(draft, entry.row, pair))}
            onDone={(fix) => setDraft(afterFixing(draft, entry.row, fix))}
          />
        )}
      </PairList>
      {parsed.parts.length === 0 && pairs.length < PACK_LIMITS.maxPairs && (
        <Button icon={plus} onClick={add}>{t`Add a pair`}</Button>
      )}
    </div>
  );
}

function summaryOf(pairs: number, leftOut: number): string {
  if (leftOut === 0) return pairCount(pairs);
  return t`${plural(pairs, { one: "# pair", other: "# pairs" })}, ${plural(leftOut, { one: "#\u00a0row", other: "#\u00a0rows" })}\u00a0left\u00a0out`;
}
