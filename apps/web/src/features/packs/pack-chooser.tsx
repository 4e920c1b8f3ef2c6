import { plural, t } from "@lingui/core/macro";
import type { TableClient } from "@matchtable/client";
import type { TableSnapshot } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import book from "~icons/lucide/book-open";
import clipboard from "~icons/lucide/clipboard-paste";
import layers from "~icons/lucide/layers";
import { Button, toast } from "../../kit/index.ts";
import { whyFailed } from "../../session/server.ts";
import { EMPTY_DRAFT } from "./import/draft.ts";
import type { ImportDialog } from "./import/import-dialog.tsx";
import { LibraryDialog } from "./library-dialog.tsx";
import { StudyDialog } from "./study-dialog.tsx";
import "./pack-chooser.css";

interface PackChooserProps {
  readonly client: TableClient;
  readonly state: TableSnapshot;
  readonly isHost: boolean;
  readonly mayStudy: boolean;
}

type Open = "library" | "study" | { readonly Import: typeof ImportDialog };

/** The table's pack, for everyone in the lobby, with the host's ways to change it. */
export function PackChooser({ client, state: { pack }, isHost, mayStudy }: PackChooserProps): VNode | null {
  const [open, setOpen] = useState<Open>();
  // Kept here, so that closing the dialog by accident loses nothing that was typed or fixed.
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  if (!pack) return null;

  const { pairs } = pack;
  const close = (): void => setOpen(undefined);
  // Only a host who imports cards needs the reader.
  const openImport = (): void => {
    import("./import/import-dialog.tsx").then(
      ({ ImportDialog }) => setOpen({ Import: ImportDialog }),
      (error) => toast(whyFailed(error), "problem"),
    );
  };

  return (
    <div class="pack-chooser">
      <div class="pack-current" role="status">
        <span class="pack-deck" aria-hidden="true" />
        <div>
          <h3>
            <span class="sr-only">{t({ message: "Pack", context: "flashcards" })}: </span>
            <bdi>{pack.title}</bdi>
          </h3>
          <p class="hint">
            {pack.id
              ? plural(pairs, { one: "# pair, built in", other: "# pairs, built in" })
              : plural(pairs, {
                  one: "# pair, the host's own cards",
                  other: "# pairs, the host's own cards",
                })}
          </p>
        </div>
      </div>
      {(isHost || mayStudy) && (
        <div class="row">
          {isHost && (
            <>
              <Button icon={layers} onClick={() => setOpen("library")}>
                {t`Change pack`}
              </Button>
              <Button icon={clipboard} onClick={openImport}>
                {t`Use my own cards`}
              </Button>
            </>
          )}
          {mayStudy && (
            <Button icon={book} onClick={() => setOpen("study")}>
              {t`Study the pack`}
            </Button>
          )}
        </div>
      )}
      {isHost && open === "library" && <LibraryDialog client={client} pack={pack} onClose={close} />}
      {isHost && typeof open === "object" && (
        <open.Import client={client} draft={draft} setDraft={setDraft} onClose={close} />
      )}
      {mayStudy && open === "study" && <StudyDialog client={client} pack={pack} onClose={close} />}
    </div>
  );
}
