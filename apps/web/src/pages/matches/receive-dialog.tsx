import { t } from "@lingui/core/macro";
import type { Transfer } from "@matchtable/protocol/transfer";
import type { VNode } from "preact";
import { useTask } from "../../features/packs/use-task.ts";
import { isolated } from "../../i18n/index.ts";
import { Button, Dialog, Problem, toast } from "../../kit/index.ts";
import { api, publicLink } from "../../session/server.ts";
import { addBelongings } from "./belongings.ts";
import type { Received } from "./read-transfer.ts";
import { TransferContents } from "./transfer-contents.tsx";

/** Nothing is saved until the person has seen what came and asks. */
export function ReceiveDialog({
  received,
  onClose,
}: {
  readonly received: Received;
  onClose(): void;
}): VNode {
  const task = useTask();
  const title = t`From another device`;
  if (typeof received === "string")
    return (
      <Dialog title={title} onClose={onClose}>
        <Problem text={received} />
      </Dialog>
    );

  const add = (transfer: Transfer): Promise<void> =>
    task.run(async () => {
      const problem = await addBelongings(transfer);
      if (problem) return problem;
      onClose();
      toast(t`Added. Your seats and packs are on the home page.`);
      return undefined;
    });
  const footer = (
    <Button kind="primary" aria-disabled={task.busy} onClick={() => add(received)}>
      {t`Add to this browser`}
    </Button>
  );
  return (
    <Dialog title={title} footer={footer} onClose={onClose}>
      <div class="stack">
        <TransferContents transfer={received} />
        <p>{t`Nothing that this browser already has is replaced or lost.`}</p>
        {![api.url, publicLink("")].includes(received.server) && (
          <p class="hint">{t`This was saved at ${{ address: isolated(received.server) }}. If that is another server, the seats and replays work only there.`}</p>
        )}
        <Problem text={task.problem} />
      </div>
    </Dialog>
  );
}
