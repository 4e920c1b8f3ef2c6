import { plural, t } from "@lingui/core/macro";
import type { TableClient } from "@matchtable/client";
import { type ParsedPack, type RefusedSource, readPack, type Source } from "@matchtable/packs";
import type { Pack } from "@matchtable/rules";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button, Dialog, Problem, toast, useLoaded } from "../../../kit/index.ts";
import { LoadStatus } from "../load-status.tsx";
import { savePack } from "../saved-packs.ts";
import { useTask } from "../use-task.ts";
import { EMPTY_DRAFT, type ImportDraft } from "./draft.ts";
import { noticeText } from "./notice-text.ts";
import { Preview } from "./preview.tsx";
import { SourceForm } from "./source-form.tsx";

interface ImportProps {
  readonly client: TableClient;
  readonly draft: ImportDraft;
  readonly setDraft: (draft: ImportDraft) => void;
  readonly onClose: () => void;
}

/** Two steps: paste text or pick a file, then check the pairs and send them to the table. */
export function ImportDialog({ client, draft, setDraft, onClose }: ImportProps): VNode {
  const { source, options } = draft;
  const loaded = useLoaded(async () => source && readPack(source, options), options);
  const shown = useShownPack(source, loaded.value);
  const task = useTask();

  const refusal = loaded.value && "error" in loaded.value ? noticeText(loaded.value.error) : undefined;
  const title = draft.title ?? (shown?.title || t`My cards`);
  const playable = shown && !shown.problem && !refusal;
  const read = (next: Source): void => setDraft({ text: draft.text, source: next, options: {} });
  const use = ({ pairs }: ParsedPack): Promise<void> =>
    task.run(async () => {
      // A click can come before the latest change has been read.
      const latest = source && (await readPack(source, options));
      const pack: Pack = {
        title: title.trim() || t`My cards`,
        pairs: latest && !("error" in latest) ? latest.pairs : pairs,
      };
      const saved = savePack(pack).then(
        () => true,
        () => false,
      );
      await client.api.uploadPack(client.code, client.token, pack);
      setDraft(EMPTY_DRAFT);
      onClose();
      if (!(await saved))
        toast(t`This browser could not remember the pack, so keep your own copy.`, "problem");
      return undefined;
    });

  const footer = shown ? (
    <>
      <Problem class="pack-foot-problem" text={task.problem ?? refusal} />
      <Button key="back" onClick={() => setDraft({ ...EMPTY_DRAFT, text: draft.text })}>
        {t({ message: "Back", context: "button" })}
      </Button>
      <Button key="use" kind="primary" disabled={!playable} onClick={() => use(shown)}>
        {task.busy
          ? t`Sending…`
          : playable
            ? plural({ count: shown.pairs.length }, { one: "Use # pair", other: "Use # pairs" })
            : t`Use these cards`}
      </Button>
    </>
  ) : (
    <Button
      key="preview"
      kind="primary"
      disabled={!draft.text.trim()}
      onClick={() => read({ text: draft.text })}
    >
      {t({ message: "Preview", context: "button" })}
    </Button>
  );

  return (
    <Dialog title={t`Your own cards`} onClose={onClose} footer={footer} wide>
      {shown ? (
        <Preview parsed={shown} title={title} draft={draft} setDraft={setDraft} />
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
