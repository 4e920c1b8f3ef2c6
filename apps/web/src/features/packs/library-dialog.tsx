import { t } from "@lingui/core/macro";
import type { TableSnapshot } from "@matchtable/protocol";
import type { Pack } from "@matchtable/rules";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import tick from "~icons/lucide/check";
import { refusalText } from "../../i18n/index.ts";
import { announce, Dialog, Icon, Problem, useLoaded } from "../../kit/index.ts";
import { api } from "../../session/server.ts";
import { LoadStatus } from "./load-status.tsx";
import { OwnPackTools } from "./own-pack.tsx";
import type { PackHolder } from "./pack-holder.ts";
import { packTitle } from "./pack-title.ts";
import { pairCount } from "./pair-count.ts";
import { deletePack, lastPack, loadPack, packInUse, type SavedPack, savedPacks } from "./saved-packs.ts";
import { useTask } from "./use-task.ts";
import "./library-dialog.css";

interface LibraryProps {
  readonly holder: PackHolder;
  readonly pack: NonNullable<TableSnapshot["pack"]>;
  readonly onEdit: (label: SavedPack, whole: Pack, inUse: boolean) => void;
  readonly onClose: () => void;
}

export function LibraryDialog({ holder, pack, onEdit, onClose }: LibraryProps): VNode {
  const info = useLoaded(() => api.info());
  const own = useLoaded(savedPacks);
  const task = useTask();
  const heading = useRef<HTMLHeadingElement>(null);
  const inUse = pack.id ? undefined : packInUse(own.value ?? [], pack);

  const pickBuiltIn = (id: string): Promise<void> =>
    task.run(async () => {
      const reply = await holder.chooseBuiltIn(id);
      if (!reply.ok) return refusalText(reply.error);
      lastPack.value = "";
      onClose();
    });
  const withPairs = (label: SavedPack, use: (whole: Pack) => unknown): Promise<void> =>
    task.run(async () => {
      const whole = await loadPack(label);
      if (!whole) return t`That pack is no longer in this browser.`;
      await use(whole);
    });
  const upload = async ({ id }: SavedPack, whole: Pack): Promise<void> => {
    await holder.upload(whole);
    lastPack.value = id;
    onClose();
  };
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
                <PackButton
                  label={{ ...label, title: packTitle(label) }}
                  inUse={label.id === pack.id}
                  onPick={() => pickBuiltIn(label.id)}
                />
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
              <li key={label.id}>
                <PackButton
                  label={label}
                  inUse={label === inUse}
                  onPick={() => withPairs(label, (whole) => upload(label, whole))}
                />
                <OwnPackTools
                  label={label}
                  withPairs={(use) => withPairs(label, use)}
                  onEdit={(whole) => onEdit(label, whole, label === inUse)}
                  onDelete={() => remove(label)}
                />
              </li>
            ))}
          </ul>
        )}
        <p class="hint">
          {own.error
            ? t`This browser cannot remember packs.`
            : own.value?.length
              ? t`Kept in this browser only, and Safari forgets them after a week away. To keep or send one, save it as CSV or copy its link.`
              : t`Packs that you bring are remembered here.`}
        </p>
      </div>
    </Dialog>
  );
}

interface PackButtonProps {
  readonly label: Pick<SavedPack, "title" | "pairs" | "sample">;
  readonly inUse: boolean;
  readonly onPick: () => void;
}

function PackButton({ label, inUse, onPick }: PackButtonProps): VNode {
  return (
    <button type="button" class="pack-pick" aria-current={inUse} onClick={onPick}>
      <span>
        <bdi translate={false}>{label.title}</bdi> <span class="hint">{pairCount(label.pairs)}</span>{" "}
        {label.sample && (
          <bdi class="hint pack-sample" translate={false}>
            {label.sample.join(" · ")}
          </bdi>
        )}
      </span>
      {inUse && <Icon svg={tick} label={t`In use`} />}
    </button>
  );
}
