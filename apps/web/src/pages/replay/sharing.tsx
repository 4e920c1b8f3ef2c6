import type { MatchRecord } from "@matchtable/rules";
import type { VNode } from "preact";
import download from "~icons/lucide/download";
import { CopyButton } from "../../kit/copy-button.tsx";
import { Button } from "../../kit/index.ts";
import { saveFile } from "../../kit/save-file.ts";
import { replay as text } from "../../messages/replay.ts";
import { publicLink } from "../../session/server.ts";

function save(record: MatchRecord): void {
  saveFile(
    `${record.game}-${record.commitment.slice(0, 8)}.json`,
    "application/json",
    JSON.stringify(record),
  );
}

interface SharingProps {
  readonly record: MatchRecord;
  /** Absent for a replay that came from a file. */
  readonly link: string | undefined;
}

export function Sharing({ record, link }: SharingProps): VNode {
  return (
    <div class="stack">
      {link && <CopyButton link={publicLink(link)} label={text.copyLink} />}
      <Button icon={download} onClick={() => save(record)}>
        {text.save}
      </Button>
      <p class="hint">{text.shareHint}</p>
    </div>
  );
}
