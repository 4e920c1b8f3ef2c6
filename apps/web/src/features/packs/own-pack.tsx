import { t } from "@lingui/core/macro";
import { toCsv } from "@matchtable/packs";
import type { Pack } from "@matchtable/rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import download from "~icons/lucide/download";
import chain from "~icons/lucide/link";
import pencil from "~icons/lucide/pencil";
import bin from "~icons/lucide/trash-2";
import { CopyButton } from "../../kit/copy-button.tsx";
import { Button, IconButton, saveFile, useLoaded } from "../../kit/index.ts";
import { links } from "../../session/route.ts";
import { publicLink } from "../../session/server.ts";
import { LoadStatus } from "./load-status.tsx";
import { loadPack, type SavedPack } from "./saved-packs.ts";

interface ToolsProps {
  readonly label: SavedPack;
  /** Loads the pack's pairs and hands it to `use`, or says why not. */
  readonly withPairs: (use: (whole: Pack) => unknown) => void;
  readonly onEdit: (whole: Pack) => void;
  readonly onDelete: () => void;
}

/** What can be done with a saved pack besides playing it. */
export function OwnPackTools({ label, withPairs, onEdit, onDelete }: ToolsProps): VNode {
  const { title } = label;
  const [open, setOpen] = useState<"link" | "delete">();
  const toggle = (panel: typeof open): void => setOpen(open === panel ? undefined : panel);
  return (
    <>
      <div class="pack-tools">
        <IconButton icon={pencil} label={t`Edit ${title}`} onClick={() => withPairs(onEdit)} />
        <IconButton
          icon={chain}
          label={t`Send ${title} as a link`}
          aria-expanded={open === "link"}
          onClick={() => toggle("link")}
        />
        <IconButton icon={download} label={t`Save ${title} as CSV`} onClick={() => withPairs(saveAsCsv)} />
        <IconButton
          icon={bin}
          label={t`Delete ${title}`}
          aria-expanded={open === "delete"}
          onClick={() => toggle("delete")}
        />
      </div>
      {open === "link" && (
        <div class="pack-confirm">
          <PackLink label={label} />
        </div>
      )}
      {open === "delete" && (
        <div class="pack-confirm">
          <span>{t`Delete this pack?`}</span>
          <Button kind="danger" onClick={onDelete}>
            {t({ message: "Delete", context: "button" })}
          </Button>
        </div>
      )}
    </>
  );
}

/** The link is made ahead of the tap, since Safari lets a page copy only while it handles one. */
function PackLink({ label }: { readonly label: SavedPack }): VNode {
  const loaded = useLoaded(async () => {
    const [{ toLinkText }, whole] = await Promise.all([import("@matchtable/packs/link"), loadPack(label)]);
    return { text: whole && toLinkText(whole) };
  }, label);
  if (!loaded.value) return <LoadStatus loaded={loaded} />;
  const { text } = loaded.value;
  if (!text)
    return (
      <p
        class="hint"
        role="status"
      >{t`This pack is too large for a link. Save it as CSV and send the file.`}</p>
    );
  return (
    <>
      <p class="hint">{t`The cards are in the link itself, so whoever has it can read them.`}</p>
      <CopyButton link={publicLink(links.pack(text))} label={t`Copy link`} />
    </>
  );
}

function saveAsCsv({ title, pairs }: Pack): void {
  const name = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim() || t`My cards`;
  saveFile(`${name}.csv`, "text/csv;charset=utf-8", toCsv(pairs));
}
