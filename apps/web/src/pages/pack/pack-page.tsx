import { t } from "@lingui/core/macro";
import { fromLinkText } from "@matchtable/packs/link";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { pairCount } from "../../features/packs/pair-count.ts";
import { PairList, Sides } from "../../features/packs/pair-list.tsx";
import { savePack } from "../../features/packs/save-pack.ts";
import { lastPack } from "../../features/packs/saved-packs.ts";
import { useTask } from "../../features/packs/use-task.ts";
import { MessagePage } from "../../features/page/message-page.tsx";
import { Problem, toast } from "../../kit/index.ts";
import { go, links } from "../../session/route.ts";

/** A pack that came in a link. Nothing is saved until the person has seen it and asks. */
export function PackPage({ text }: { readonly text: string }): VNode {
  const pack = useMemo(() => fromLinkText(text), [text]);
  const task = useTask();
  if (!pack)
    return (
      <MessagePage
        title={t`This link holds no pack`}
        text={t`It may have been cut short on its way. Ask for it again, or for the pack as a CSV file.`}
      />
    );

  const save = (): Promise<void> =>
    task.run(async () => {
      const saved = await savePack(pack).catch(() => undefined);
      if (!saved) return t`This browser cannot remember packs.`;
      lastPack.value = saved.id;
      go(links.home);
      toast(t`Saved. It is on offer under Match Mastery.`);
      return undefined;
    });
  return (
    <MessagePage
      title={pack.title}
      text={pairCount(pack.pairs.length)}
      action={t`Save this pack`}
      onAction={save}
    >
      <Problem text={task.problem} />
      <PairList label={t({ message: "List", context: "way to study" })} items={pack.pairs}>
        {(pair) => (
          <li>
            <Sides {...pair} />
          </li>
        )}
      </PairList>
    </MessagePage>
  );
}
