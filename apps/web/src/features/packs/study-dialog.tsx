import type { TableClient } from "@matchtable/client";
import type { TableSnapshot } from "@matchtable/protocol";
import type { Pair } from "@matchtable/rules";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Dialog, Segmented, useLoaded } from "../../kit/index.ts";
import { packs } from "../../messages/packs.ts";
import { Flashcards } from "./flashcards.tsx";
import { LoadStatus } from "./load-status.tsx";
import { PairList, Sides } from "./pair-list.tsx";
import "./study-dialog.css";

interface StudyProps {
  readonly client: TableClient;
  readonly pack: NonNullable<TableSnapshot["pack"]>;
  readonly onClose: () => void;
}

const text = packs.studying;

/** The pairs are fetched when this opens and are dropped with it, so none is left in the page for the match. */
export function StudyDialog({ client, pack, onClose }: StudyProps): VNode {
  const loaded = useLoaded(() => client.api.studyPack(client.code, client.token), JSON.stringify(pack));
  const [mode, setMode] = useState<"cards" | "list">("cards");
  const View = mode === "cards" ? Flashcards : SearchableList;
  return (
    <Dialog title={pack.title} onClose={onClose} class="pack-study">
      <div class="stack">
        <Segmented
          label={text.mode}
          hideLabel
          value={mode}
          choices={[
            { value: "cards", label: text.cards },
            { value: "list", label: text.list },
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
  const texts = useMemo(() => pairs.map(({ name, meaning }) => searchable(`${name}\n${meaning}`)), [pairs]);
  const wanted = searchable(query.trim());
  const found = pairs.filter((_, at) => texts[at]?.includes(wanted));
  return (
    <>
      <input
        class="input"
        type="search"
        dir="auto"
        value={query}
        aria-label={text.search}
        placeholder={text.search}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <p class={found.length > 0 ? "sr-only" : "hint"} role="status">
        {found.length > 0 ? packs.pairs(found.length) : text.nothingFound}
      </p>
      {found.length > 0 && (
        <PairList key={wanted} label={text.list} items={found}>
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
