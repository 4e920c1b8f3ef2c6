import { plural, t } from "@lingui/core/macro";
import { type ParsedPack, type RefusedSource, readPack, type Source } from "@matchtable/packs";
import type { Pack } from "@matchtable/rules";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Dialog, Problem, toast, useLoaded } from "../../../kit/index.ts";
import { LoadStatus } from "../load-status.tsx";
import { savePack, unusedTitle } from "../save-pack.ts";
import { lastPack, savedPacks } from "../saved-packs.ts";
import { useTask } from "../use-task.ts";
import { EMPTY_DRAFT, fixCount, type ImportDraft, withTyping } from "./draft.ts";
import { noticeText } from "./notice-text.ts";
import { Preview } from "./preview.tsx";
import { SourceForm } from "./source-form.tsx";

interface ImportProps {
  readonly draft: ImportDraft;
  readonly setDraft: (draft: ImportDraft) => void;
  /** Sends the pack to the table. Absent for a saved pack that is only being changed. */
  readonly upload?: (pack: Pack) => Promise<unknown>;
  readonly onClose: () => void;
}

/** Two steps: paste text or pick a file, then check the pairs. A saved pack is changed in the second. */
export function ImportDialog({ draft, setDraft, upload, onClose }: ImportProps): VNode {
  const { source, options, replaces } = draft;
  const loaded = useLoaded(async () => source && readPack(source, options), options);
  const shown = useShownPack(source, loaded.value);
  const others = useLoaded(savedPacks).value ?? [];
  const task = useTask();
  const [unfixed, askToUnfix] = useState<ImportDraft>();

  const refusal = loaded.value && "error" in loaded.value ? noticeText(loaded.value.error) : undefined;
  const suggested = unusedTitle(shown?.title || t`My cards`, others);
  const title = draft.title ?? suggested;
  const playable = shown && !shown.problem && !refusal;
  const read = (next: Source): void => setDraft({ text: draft.text, source: next, options: {} });
  const adopt = (next: ImportDraft): void => {
    askToUnfix(undefined);
    setDraft(next);
    if (replaces && !next.replaces) onClose();
  };
  const change = (next: ImportDraft): void =>
    !next.options.fixes && !next.typing && fixCount(draft) > 0 ? askToUnfix(next) : adopt(next);
  const finish = (): void => {
    setDraft(EMPTY_DRAFT);
    onClose();
  };
  const use = (from: Source): Promise<void> =>
    task.run(async () => {
      // A click can come before the latest change has been read, or with a row's form still open.
      const latest = await readPack(from, withTyping(draft));
      if ("error" in latest) return noticeText(latest.error);
      const row = latest.entries.find((entry) => entry.omission && draft.typing?.has(entry.row))?.row;
      if (row) return t`Row ${row} is not a pair yet. Finish it, or cancel its change.`;
      if (latest.problem) return noticeText(latest.problem);
      const pack: Pack = { title: title.trim() || suggested, pairs: latest.pairs };
      const saved = await savePack(pack, replaces).catch(() => undefined);
      if (!saved && !upload) return t`This browser could not save the changes.`;
      await upload?.(pack);
      if (upload && saved) lastPack.value = saved.id;
      finish();
      if (!saved) toast(t`This browser could not remember the pack, so keep your own copy.`, "problem");
      return undefined;
    });

  const footer = unfixed ? (
    <>
      <Problem
        class="pack-foot-problem"
        text={plural(fixCount(draft), {
          one: "That undoes your change to # row.",
          other: "That undoes your changes to # rows.",
        })}
      />
      <Button key="stay" onClick={() => askToUnfix(undefined)}>{t`Keep my changes`}</Button>
      <Button key="discard" kind="danger" onClick={() => adopt(unfixed)}>
        {t`Undo them`}
      </Button>
    </>
  ) : shown && source ? (
    <>
      <Problem class="pack-foot-problem" text={task.problem ?? refusal} />
      <Button key="back" onClick={() => change({ ...EMPTY_DRAFT, text: draft.text })}>
        {replaces ? t`Cancel` : t({ message: "Back", context: "button" })}
      </Button>
      <Button key="use" kind="primary" disabled={!playable} onClick={() => use(source)}>
        {task.busy
          ? t`Sending…`
          : replaces
            ? t`Save changes`
            : playable
              ? plural({ count: shown.pairs.length }, { one: "Use # pair", other: "Use # pairs" })
              : t`Use these cards`}
      </Button>
    </>
  ) : (
    !replaces && (
      <Button
        key="preview"
        kind="primary"
        disabled={!draft.text.trim()}
        onClick={() => read({ text: draft.text })}
      >
        {t({ message: "Preview", context: "button" })}
      </Button>
    )
  );

  return (
    <Dialog title={replaces ? t`Edit the pack` : t`Your own cards`} onClose={onClose} footer={footer} wide>
      {shown ? (
        <Preview parsed={shown} title={title} draft={draft} setDraft={change} />
      ) : replaces ? (
        refusal ? (
          <Problem text={refusal} />
        ) : (
          <LoadStatus loaded={loaded} />
        )
      ) : (
        <SourceForm
          text={draft.text}
          refusal={refusal}
          onText={(typed) => setDraft({ ...EMPTY_DRAFT, text: typed })}
          onSource={read}
        >
          {source && !refusal && <LoadStatus loaded={loaded} />}
        </SourceForm>
      )}
    </Dialog>
  );
}

/** The last good result for this source, so that its controls stay put while a change is read or is refused. */
function useShownPack(
  source: Source | undefined,
  latest: ParsedPack | RefusedSource | undefined,
): ParsedPack | undefined {
  const last = useRef<{ readonly source?: Source; readonly parsed?: ParsedPack }>({});
  if (latest && !("error" in latest)) last.current = { source, parsed: latest };
  return last.current.source === source ? last.current.parsed : undefined;
}
