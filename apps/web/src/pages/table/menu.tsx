import { t } from "@lingui/core/macro";
import { belongs } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PrivateLinkDialog } from "../../features/invitation/private-link.tsx";
import { NotifySwitch } from "../../features/notifications/notify-switch.tsx";
import { PreferencesForm } from "../../features/preferences/preferences-form.tsx";
import { Button, Dialog } from "../../kit/index.ts";
import { useParty } from "../../session/party-context.ts";
import { links } from "../../session/route.ts";
import { publicLink } from "../../session/server.ts";
import type { Session } from "../../session/session.ts";
import { LeaveDialog } from "./leave-dialog.tsx";
import { MatchControls } from "./match-controls.tsx";
import "./menu.css";

export function Menu({ session, onClose }: { readonly session: Session; onClose(): void }): VNode {
  const [step, setStep] = useState<"move" | "leave">();
  const { state } = session.table.value;
  const { code, token, member } = session.client;
  const party = useParty();

  if (step === "leave")
    return party?.leaveDialog?.(onClose) ?? <LeaveDialog session={session} onClose={onClose} />;
  if (step === "move")
    return (
      <PrivateLinkDialog link={party?.privateLink ?? publicLink(links.seat(code, token))} onClose={onClose}>
        {t`Open this link in another browser, or scan it, to carry on there. Keep it to yourself: whoever has it can see and play your cards.`}
      </PrivateLinkDialog>
    );
  const ways = (
    <>
      {belongs(member, state) && <Button onClick={() => setStep("move")}>{t`Move to another device`}</Button>}
      {(!party || party.leaveDialog) && (
        <Button kind="danger" onClick={() => setStep("leave")}>
          {party ? t`Leave the party` : t`Leave the table`}
        </Button>
      )}
    </>
  );
  return (
    <Dialog key="menu" class="menu" title={t`Menu`} footer={ways} onClose={onClose}>
      <div class="stack">
        <MatchControls session={session} onDone={onClose} />
        <NotifySwitch session={session} />
        <PreferencesForm />
      </div>
    </Dialog>
  );
}
