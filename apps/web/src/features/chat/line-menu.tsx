import { t } from "@lingui/core/macro";
import type { ChatLine } from "@matchtable/protocol";
import type { VNode } from "preact";
import { Button, Dialog } from "../../kit/index.ts";
import { personAt } from "../../session/people.ts";
import type { WithSession } from "../../session/session.ts";
import { HostChoices } from "../people/host-menu.tsx";
import { Said } from "./chat-line.tsx";
import { setHidden } from "./hidden-people.ts";

interface LineMenuProps extends WithSession {
  readonly line: ChatLine;
  onClose(): void;
}

/** What can be done about a line and its writer. */
export function LineMenu({ session, line, onClose }: LineMenuProps): VNode {
  const { state, isHost } = session.table.value;
  const { member, name, seq } = line;
  const own = member === session.client.member;
  // A spectator who is not listed can be reached only through what they wrote.
  const writer = personAt(state, member) ?? { member, name, muted: false };

  function hide(): void {
    onClose();
    setHidden(member, true);
  }

  return (
    <Dialog title={name} titleIsName onClose={onClose}>
      <div class="stack">
        <p class="chat-quote">
          <Said {...line} />
        </p>
        {isHost && (
          <HostChoices
            session={session}
            person={own ? undefined : writer}
            actions={[{ label: t`Delete this message`, intent: { type: "deleteChat", seq } }]}
            onDone={onClose}
          />
        )}
        {!own && <Button onClick={hide}>{t`Hide their messages for me`}</Button>}
      </div>
    </Dialog>
  );
}
