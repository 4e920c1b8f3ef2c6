import { t } from "@lingui/core/macro";
import type { MatchRecord } from "@matchtable/rules";
import type { VNode } from "preact";
import download from "~icons/lucide/download";
import { CopyButton } from "../../kit/copy-button.tsx";
import { Button, saveFile } from "../../kit/index.ts";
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
      {link && <CopyButton link={publicLink(link)} label={t`Copy a link to this move`} />}
      <Button icon={download} onClick={() => save(record)}>
        {t`Save as a file`}
      </Button>
      <p class="hint">{t`Whoever you share it with can see every hand and name.`}</p>
    </div>
  );
}
