import { plural, t } from "@lingui/core/macro";
import { toCsv } from "@matchtable/packs";
import type { TableSnapshot } from "@matchtable/protocol";
import type { Pack } from "@matchtable/rules";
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
import type { PackHolder } from "./pack-holder.ts";
import { packTitle } from "./pack-title.ts";
import type { SavedPack } from "./saved-packs.ts";
import { StudyDialog } from "./study-dialog.tsx";
import "./pack-chooser.css";

interface PackChooserProps {
  readonly holder: PackHolder;
  readonly pack: TableSnapshot["pack"];
  readonly isHost: boolean;
  readonly mayStudy: boolean;
}

/** With `editing`, the dialog holds a saved pack, which goes to the table again if it is the one in use. */
type Open =
  | "library"
  | "study"
  | { readonly Import: typeof ImportDialog; readonly editing?: { readonly inUse: boolean } };

/** The table's pack, for everyone in the lobby, with the host's ways to change it. */
export function PackChooser({ holder, pack, isHost, mayStudy }: PackChooserProps): VNode | null {
  const [open, setOpen] = useState<Open>();
  // Kept here, so that closing the dialog by accident loses nothing that was typed or fixed.
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  const [edited, setEdited] = useState(EMPTY_DRAFT);
  if (!pack) return null;

  const { pairs } = pack;
  const close = (): void => setOpen(undefined);
  // Only a host who imports cards needs the reader.
  const openImport = (editing?: { readonly inUse: boolean }): void => {
    import("./import/import-dialog.tsx").then(
      ({ ImportDialog }) => setOpen({ Import: ImportDialog, editing }),
      (error) => toast(whyFailed(error), "problem"),
    );
  };
  const edit = (label: SavedPack, { title, pairs }: Pack, inUse: boolean): void => {
    if (edited.replaces?.id !== label.id)
      setEdited({ ...EMPTY_DRAFT, source: { text: toCsv(pairs) }, options: {}, title, replaces: label });
    openImport({ inUse });
  };
  const { upload } = holder;

  return (
    <div class="pack-chooser">
      <div class="pack-current" role="status">
        <span class="pack-deck" aria-hidden="true" />
        <div>
          <h3>
            <span class="sr-only">{t({ message: "Pack", context: "flashcards" })}: </span>
            <bdi translate={Boolean(pack.id)}>{packTitle(pack)}</bdi>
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
              <Button icon={clipboard} onClick={() => openImport()}>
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
      {isHost && open === "library" && (
        <LibraryDialog holder={holder} pack={pack} onEdit={edit} onClose={close} />
      )}
      {isHost &&
        typeof open === "object" &&
        (open.editing ? (
          <open.Import
            draft={edited}
            setDraft={setEdited}
            upload={open.editing.inUse ? upload : undefined}
            onClose={() => setOpen("library")}
          />
        ) : (
          <open.Import draft={draft} setDraft={setDraft} upload={upload} onClose={close} />
        ))}
      {mayStudy && open === "study" && <StudyDialog holder={holder} pack={pack} onClose={close} />}
    </div>
  );
}
