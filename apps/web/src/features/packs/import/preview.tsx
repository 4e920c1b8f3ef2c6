import { type Reading, type ReadOptions, remarkOn } from "@matchtable/packs/reader";
import { PACK_LIMITS, type Pair } from "@matchtable/rules";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import arrows from "~icons/lucide/arrow-left-right";
import info from "~icons/lucide/info";
import { Button, Icon, Segmented } from "../../../kit/index.ts";
import { packs } from "../../../messages/packs.ts";
import { PairList } from "../pair-list.tsx";
import { type ImportDraft, swapped } from "./draft.ts";
import { EntryRow } from "./entry-row.tsx";
import { LayoutForm } from "./layout-form.tsx";
import "./preview.css";

interface PreviewProps {
  readonly reading: Reading;
  readonly title: string;
  readonly draft: ImportDraft;
  readonly setDraft: (draft: ImportDraft) => void;
}

const text = packs.preview;

export function Preview({ reading, title, draft, setDraft }: PreviewProps): VNode {
  const { options } = draft;
  const { entries, pairs, notices, problem } = reading;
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
  const setOptions = (next: ReadOptions): void => setDraft({ ...draft, options: next });
  const fix = (row: number, pair: Pair | null): void =>
    setOptions({ ...options, fixes: new Map(options.fixes).set(row, pair) });

  return (
    <div class="stack">
      <div class="pack-summary">
        <h3 ref={summary} tabIndex={-1} aria-live="polite">
          {text.summary(pairs.length, entries.length - pairs.length)}
        </h3>
        <Button size="small" icon={arrows} onClick={() => setOptions(swapped(options))}>
          {text.swap}
        </Button>
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem.message}
        </p>
      )}
      {notices.map((notice) => (
        <p key={notice} class="pack-notice">
          <Icon svg={info} />
          {notice}
        </p>
      ))}
      <label class="field pack-title">
        {text.title}
        <input
          class="input"
          dir="auto"
          value={title}
          maxLength={PACK_LIMITS.titleLength}
          onInput={(event) => setDraft({ ...draft, title: event.currentTarget.value })}
        />
      </label>
      <LayoutForm reading={reading} options={options} onChange={setOptions} />
      {toCheck.length > 0 && (
        <Segmented
          label={text.show}
          hideLabel
          value={filter}
          choices={[
            { value: "all", label: text.all },
            { value: "toCheck", label: text.toCheck(remarked) },
          ]}
          onChange={setFilter}
        />
      )}
      <PairList key={filtering} label={text.rows} items={filtering ? toCheck : entries} numbered>
        {(entry) => <EntryRow key={entry.row} entry={entry} onFix={(pair) => fix(entry.row, pair)} />}
      </PairList>
    </div>
  );
}
