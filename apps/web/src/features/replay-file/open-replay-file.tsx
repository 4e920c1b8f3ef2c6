import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import folder from "~icons/lucide/folder-open";
import type { ButtonProps } from "../../kit/button.tsx";
import { FileButton } from "../../kit/index.ts";
import { go, links, revisit } from "../../session/route.ts";

/** What the replay page shows when its address has no id. */
export const chosenFile = signal<File | undefined>(undefined);

function open(file: File): void {
  chosenFile.value = file;
  if (location.hash === links.replayFile) revisit();
  else go(links.replayFile);
}

export function OpenReplayFile(props: Pick<ButtonProps, "kind" | "size">): VNode {
  return <FileButton {...props} icon={folder} onFile={open}>{t`Open a saved replay`}</FileButton>;
}
