import { t } from "@lingui/core/macro";
import type { TableSnapshot } from "@matchtable/protocol";
import { type Pair, withoutReadings } from "@matchtable/rules";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Dialog, Segmented, useLoaded } from "../../kit/index.ts";
import { Flashcards } from "./flashcards.tsx";
import { LoadStatus } from "./load-status.tsx";
import type { PackHolder } from "./pack-holder.ts";
import { packTitle } from "./pack-title.ts";
import { pairCount } from "./pair-count.ts";
import { PairList, Sides } from "./pair-list.tsx";
import "./study-dialog.css";

interface StudyProps {
  readonly holder: PackHolder;
  readonly pack: NonNullable<TableSnapshot["pack"]>;
  readonly onClose: () => void;
}

/** The pairs are fetched when this opens and are dropped with it, so none is left in the page for the match. */
export function StudyDialog({ holder, pack, onClose }: StudyProps): VNode {
  const loaded = useLoaded(holder.study, JSON.stringify(pack));
  const [mode, setMode] = useState<"cards" | "list">("cards");
  const View = mode === "cards" ? Flashcards : SearchableList;
  return (
    <Dialog title={packTitle(pack)} onClose={onClose} class="pack-study">
      <div class="stack">
        <Segmented
          label={t`How to study`}
          hideLabel
          value={mode}
          choices={[
            { value: "cards", label: t`Flashcards` },
            { value: "list", label: t({ message: "List", context: "way to study" }) },
          ]}
          onChange={setMode}
        />
        {loaded.value ? <View pairs={loaded.value.pairs} /> : <LoadStatus loaded={loaded} />}
      </div>
    </Dialog>
  );
}

function SearchableList({ pairs }: { readonly pairs: readonly Pair[] }): VNode {
  const [query, setQuery] = useState("");
  const texts = useMemo(
    () =>
      pairs.map(({ name, meaning }) =>
        searchable([name, meaning, withoutReadings(name), withoutReadings(meaning)].join("\n")),
      ),
    [pairs],
  );
  const wanted = searchable(query.trim());
  const found = pairs.filter((_, at) => texts[at]?.includes(wanted));
  return (
    <>
      <input
        class="input"
        type="search"
        dir="auto"
        value={query}
        aria-label={t`Search the pack`}
        placeholder={t`Search the pack`}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <p class={found.length > 0 ? "sr-only" : "hint"} role="status">
        {found.length > 0 ? pairCount(found.length) : t`No pair has that in it.`}
      </p>
      {found.length > 0 && (
        <PairList key={wanted} label={t({ message: "List", context: "way to study" })} items={found}>
          {(pair) => (
            <li>
              <Sides {...pair} />
            </li>
          )}
        </PairList>
      )}
    </>
  );
}

function searchable(words: string): string {
  return words
    .normalize("NFD")
    .replace(/\p{Mn}/gu, "")
    .toLowerCase();
}
