import type { TableClient } from "@matchtable/client";
import { toCsv } from "@matchtable/packs/reader";
import type { TableSnapshot } from "@matchtable/protocol";
import type { Pack } from "@matchtable/rules";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import tick from "~icons/lucide/check";
import download from "~icons/lucide/download";
import bin from "~icons/lucide/trash-2";
import { announce, Button, Dialog, Icon, IconButton, useLoaded } from "../../kit/index.ts";
import { saveFile } from "../../kit/save-file.ts";
import { packs } from "../../messages/packs.ts";
import { shell } from "../../messages/shell.ts";
import { LoadStatus } from "./load-status.tsx";
import { deletePack, loadPack, type SavedPack, savedPacks } from "./saved-packs.ts";
import { useTask } from "./use-task.ts";
import "./library-dialog.css";

interface LibraryProps {
  readonly client: TableClient;
  readonly pack: NonNullable<TableSnapshot["pack"]>;
  readonly onClose: () => void;
}

const text = packs.library;

export function LibraryDialog({ client, pack, onClose }: LibraryProps): VNode {
  const info = useLoaded(() => client.api.info());
  const own = useLoaded(savedPacks);
  const task = useTask();
  const heading = useRef<HTMLHeadingElement>(null);

  const pickBuiltIn = (id: string): Promise<void> =>
    task.run(async () => {
      const reply = await client.send({ type: "setPack", pack: id });
      if (!reply.ok) return shell.refusal(reply.error);
      onClose();
    });
  const withPairs = (label: SavedPack, use: (whole: Pack) => unknown): Promise<void> =>
    task.run(async () => {
      const whole = await loadPack(label);
      if (!whole) return text.gone;
      await use(whole);
    });
  const upload = (whole: Pack): Promise<void> =>
    client.api.uploadPack(client.code, client.token, whole).then(onClose);
  const remove = (label: SavedPack): Promise<void> =>
    task.run(async () => {
      await deletePack(label);
      announce(text.removed(label.title));
      heading.current?.focus();
      own.retry();
      return undefined;
    });

  return (
    <Dialog title={text.title} onClose={onClose}>
      <div class="stack pack-library" aria-busy={task.busy}>
        {task.problem && (
          <p class="problem" role="alert">
            {task.problem}
          </p>
        )}
        <h3>{text.builtIn}</h3>
        {info.value ? (
          <ul class="pack-choices" aria-label={text.builtIn}>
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
          {text.remembered}
        </h3>
        {!!own.value?.length && (
          <ul class="pack-choices" aria-label={text.remembered}>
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
          {own.error ? text.unavailable : own.value?.length ? text.rememberedHint : text.noneYet}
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
        <bdi>{label.title}</bdi> <span class="hint">{packs.pairs(label.pairs)}</span>
      </span>
      {inUse && <Icon svg={tick} label={text.inUse} />}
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
      <IconButton icon={download} label={text.save(title)} onClick={props.onSave} />
      <IconButton
        icon={bin}
        label={text.remove(title)}
        aria-expanded={asking}
        onClick={() => setAsking(!asking)}
      />
      {asking && (
        <div class="pack-confirm">
          <span>{text.confirm}</span>
          <Button kind="danger" onClick={props.onDelete}>
            {text.confirmYes}
          </Button>
        </div>
      )}
    </li>
  );
}

function saveAsCsv({ title, pairs }: Pack): void {
  const name = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim() || packs.preview.untitled;
  saveFile(`${name}.csv`, "text/csv;charset=utf-8", toCsv(pairs));
}
