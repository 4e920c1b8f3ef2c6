import { t } from "@lingui/core/macro";
import { belongs } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { QrCode } from "../../features/invitation/qr-code.tsx";
import { PreferencesForm } from "../../features/preferences/preferences-form.tsx";
import { CopyButton } from "../../kit/copy-button.tsx";
import { Button, Dialog } from "../../kit/index.ts";
import { codeHidden } from "../../session/preferences.ts";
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

  if (step === "leave") return <LeaveDialog session={session} onClose={onClose} />;
  if (step === "move") {
    const link = publicLink(links.seat(code, token));
    return (
      <Dialog key="seat" title={t`Move to another device`} onClose={onClose}>
        <div class="stack">
          <p>{t`Open this link in another browser, or scan it, to carry on there. Keep it to yourself: whoever has it can see and play your cards.`}</p>
          {!codeHidden.value && <QrCode link={link} label={t`QR code of your private link`} />}
          <CopyButton kind="primary" link={link} label={t`Copy my private link`} />
        </div>
      </Dialog>
    );
  }
  const ways = (
    <>
      {belongs(member, state) && <Button onClick={() => setStep("move")}>{t`Move to another device`}</Button>}
      <Button kind="danger" onClick={() => setStep("leave")}>
        {t`Leave the table`}
      </Button>
    </>
  );
  return (
    <Dialog key="menu" class="menu" title={t`Menu`} footer={ways} onClose={onClose}>
      <div class="stack">
        <MatchControls session={session} onDone={onClose} />
        <PreferencesForm />
      </div>
    </Dialog>
  );
}
