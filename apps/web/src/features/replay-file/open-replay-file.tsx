import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import folder from "~icons/lucide/folder-open";
import type { ButtonProps } from "../../kit/button.tsx";
import { Button } from "../../kit/index.ts";
import { go, links, revisit } from "../../session/route.ts";

/** What the replay page shows when its address has no id. */
export const chosenFile = signal<File | undefined>(undefined);

function open(input: HTMLInputElement): void {
  const file = input.files?.[0];
  if (!file) return;
  chosenFile.value = file;
  if (location.hash === links.replayFile) revisit();
  else go(links.replayFile);
}

export function OpenReplayFile(props: Pick<ButtonProps, "kind" | "size">): VNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...props} icon={folder} onClick={() => picker.current?.click()}>
        {t`Open a saved replay`}
      </Button>
      <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
    </>
  );
}
