import type { MatchRecord } from "@matchtable/rules";
import type { VNode } from "preact";
import download from "~icons/lucide/download";
import { Button } from "../kit/index.ts";
import { CopyButton } from "../lobby/copy-button.tsx";
import { replay as text } from "../messages/replay.ts";
import { publicLink } from "../shell/server.ts";

/** Long enough for a browser that first asks where to save. */
const DOWNLOAD_MS = 300_000;

function save(record: MatchRecord): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(record)], { type: "application/json" }));
  const name = `${record.game}-${record.commitment.slice(0, 8)}.json`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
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
