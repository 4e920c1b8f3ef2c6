import type { TableClient } from "@matchtable/client";
import { type Reading, readPack, type Source } from "@matchtable/packs/reader";
import { isRefusal, type Pack, type Refusal } from "@matchtable/rules";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button, Dialog, toast, useLoaded } from "../../../kit/index.ts";
import { packs } from "../../../messages/packs.ts";
import { LoadStatus } from "../load-status.tsx";
import { savePack } from "../saved-packs.ts";
import { useTask } from "../use-task.ts";
import { EMPTY_DRAFT, type ImportDraft } from "./draft.ts";
import { Preview } from "./preview.tsx";
import { SourceForm } from "./source-form.tsx";

interface ImportProps {
  readonly client: TableClient;
  readonly draft: ImportDraft;
  readonly setDraft: (draft: ImportDraft) => void;
  readonly onClose: () => void;
}

const text = packs.bring;

/** Two steps: paste text or pick a file, then check the pairs and send them to the table. */
export function ImportDialog({ client, draft, setDraft, onClose }: ImportProps): VNode {
  const { source, options } = draft;
  const loaded = useLoaded(async () => source && readPack(source, options), options);
  const shown = useShownReading(source, loaded.value);
  const task = useTask();

  const refusal = isRefusal(loaded.value) ? loaded.value.error.message : undefined;
  const title = draft.title ?? (shown?.title || packs.preview.untitled);
  const playable = shown && !shown.problem && !refusal;
  const read = (next: Source): void => setDraft({ text: draft.text, source: next, options: {} });
  const use = ({ pairs }: Reading): Promise<void> =>
    task.run(async () => {
      // A click can come before the reading for the latest change has.
      const latest = source && (await readPack(source, options));
      const pack: Pack = {
        title: title.trim() || packs.preview.untitled,
        pairs: latest && !isRefusal(latest) ? latest.pairs : pairs,
      };
      const saved = savePack(pack).then(
        () => true,
        () => false,
      );
      await client.api.uploadPack(client.code, client.token, pack);
      setDraft(EMPTY_DRAFT);
      onClose();
      if (!(await saved)) toast(text.notRemembered, "problem");
      return undefined;
    });

  const footer = shown ? (
    <>
      {(task.problem ?? refusal) && (
        <p class="problem pack-foot-problem" role="alert">
          {task.problem ?? refusal}
        </p>
      )}
      <Button key="back" onClick={() => setDraft({ ...EMPTY_DRAFT, text: draft.text })}>
        {text.back}
      </Button>
      <Button key="use" kind="primary" disabled={!playable} onClick={() => use(shown)}>
        {task.busy ? text.sending : playable ? text.use(shown.pairs.length) : text.cannotUse}
      </Button>
    </>
  ) : (
    <Button
      key="preview"
      kind="primary"
      disabled={!draft.text.trim()}
      onClick={() => read({ text: draft.text })}
    >
      {text.preview}
    </Button>
  );

  return (
    <Dialog title={text.title} onClose={onClose} footer={footer} wide>
      {shown ? (
        <Preview reading={shown} title={title} draft={draft} setDraft={setDraft} />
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

/** The last good reading of this source, so that its controls stay put while a change is read or is refused. */
function useShownReading(
  source: Source | undefined,
  latest: Reading | Refusal | undefined,
): Reading | undefined {
  const last = useRef<{ readonly source?: Source; readonly reading?: Reading }>({});
  if (latest && !isRefusal(latest)) last.current = { source, reading: latest };
  return last.current.source === source ? last.current.reading : undefined;
}
