import { t } from "@lingui/core/macro";
import type { TableClient } from "@matchtable/client";
import { toCsv } from "@matchtable/packs";
import type { TableSnapshot } from "@matchtable/protocol";
import type { Pack } from "@matchtable/rules";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import tick from "~icons/lucide/check";
import download from "~icons/lucide/download";
import bin from "~icons/lucide/trash-2";
import { refusalText } from "../../i18n/index.ts";
import { announce, Button, Dialog, Icon, IconButton, Problem, saveFile, useLoaded } from "../../kit/index.ts";
import { LoadStatus } from "./load-status.tsx";
import { pairCount } from "./pair-count.ts";
import { deletePack, loadPack, type SavedPack, savedPacks } from "./saved-packs.ts";
import { useTask } from "./use-task.ts";
import "./library-dialog.css";

interface LibraryProps {
  readonly client: TableClient;
  readonly pack: NonNullable<TableSnapshot["pack"]>;
  readonly onClose: () => void;
}

export function LibraryDialog({ client, pack, onClose }: LibraryProps): VNode {
  const info = useLoaded(() => client.api.info());
  const own = useLoaded(savedPacks);
  const task = useTask();
  const heading = useRef<HTMLHeadingElement>(null);

  const pickBuiltIn = (id: string): Promise<void> =>
    task.run(async () => {
      const reply = await client.send({ type: "setPack", pack: id });
      if (!reply.ok) return refusalText(reply.error);
      onClose();
    });
  const withPairs = (label: SavedPack, use: (whole: Pack) => unknown): Promise<void> =>
    task.run(async () => {
      const whole = await loadPack(label);
      if (!whole) return t`That pack is no longer in this browser.`;
      await use(whole);
    });
  const upload = (whole: Pack): Promise<void> =>
    client.api.uploadPack(client.code, client.token, whole).then(onClose);
  const remove = (label: SavedPack): Promise<void> =>
    task.run(async () => {
      await deletePack(label);
      announce(t`Deleted ${{ title: label.title }}.`);
      heading.current?.focus();
      own.retry();
      return undefined;
    });

  return (
    <Dialog title={t`Choose a pack`} onClose={onClose}>
      <div class="stack pack-library" aria-busy={task.busy}>
        <Problem text={task.problem} />
        <h3>{t`Built in`}</h3>
        {info.value ? (
          <ul class="pack-choices" aria-label={t`Built in`}>
            {info.value.packs.map((label) => (
              <li key={label.id}>
                <PackButton label={label} inUse={label.id === pack.id} onPick={() => pickBuiltIn(label.id)} />
              </li>
            ))}
          </ul>
        ) : (
          <LoadStatus loaded={info} />
        )}
        <h3 ref={heading} tabIndex={-1}>
          {t`Your packs`}
        </h3>
        {!!own.value?.length && (
          <ul class="pack-choices" aria-label={t`Your packs`}>
            {own.value.map((label) => (
              <OwnPack
                key={label.id}
                label={label}
                inUse={
                  !pack.id &&
                  label ===
                    own.value?.find(({ title, pairs }) => title === pack.title && pairs === pack.pairs)
                }
                onPick={() => withPairs(label, upload)}
                onSave={() => withPairs(label, saveAsCsv)}
                onDelete={() => remove(label)}
              />
            ))}
          </ul>
        )}
        <p class="hint">
          {own.error
            ? t`This browser cannot remember packs.`
            : own.value?.length
              ? t`Kept in this browser only. Save one as CSV to take it elsewhere.`
              : t`Packs that you bring are remembered here.`}
        </p>
      </div>
    </Dialog>
  );
}

interface PackButtonProps {
  readonly label: Pick<SavedPack, "title" | "pairs">;
  readonly inUse: boolean;
  readonly onPick: () => void;
}

function PackButton({ label, inUse, onPick }: PackButtonProps): VNode {
  return (
    <button type="button" class="pack-pick" aria-current={inUse} onClick={onPick}>
      <span>
        <bdi>{label.title}</bdi> <span class="hint">{pairCount(label.pairs)}</span>
      </span>
      {inUse && <Icon svg={tick} label={t`In use`} />}
    </button>
  );
}

function OwnPack(
  props: PackButtonProps & { readonly onSave: () => void; readonly onDelete: () => void },
): VNode {
  const { title } = props.label;
  const [asking, setAsking] = useState(false);
  return (
    <li>
      <PackButton {...props} />
      <IconButton icon={download} label={t`Save ${title} as CSV`} onClick={props.onSave} />
      <IconButton
        icon={bin}
        label={t`Delete ${title}`}
        aria-expanded={asking}
        onClick={() => setAsking(!asking)}
      />
      {asking && (
        <div class="pack-confirm">
          <span>{t`Delete this pack?`}</span>
          <Button kind="danger" onClick={props.onDelete}>
            {t({ message: "Delete", context: "button" })}
          </Button>
        </div>
      )}
    </li>
  );
}

function saveAsCsv({ title, pairs }: Pack): void {
  const name = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim() || t`My cards`;
  saveFile(`${name}.csv`, "text/csv;charset=utf-8", toCsv(pairs));
}
