import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import exit from "~icons/lucide/log-out";
import phone from "~icons/lucide/smartphone";
import { QrCode } from "../../features/invitation/qr-code.tsx";
import { PreferencesForm } from "../../features/preferences/preferences-form.tsx";
import { CopyButton } from "../../kit/copy-button.tsx";
import { Button, Dialog } from "../../kit/index.ts";
import { codeHidden } from "../../session/preferences.ts";
import { go, links } from "../../session/route.ts";
import { forgetTable } from "../../session/saved-tables.ts";
import { publicLink } from "../../session/server.ts";
import type { Session } from "../../session/session.ts";

export function Menu({ session, onClose }: { readonly session: Session; onClose(): void }): VNode {
  const [moving, setMoving] = useState(false);
  const { state, seat, isHost } = session.table.value;
  const { code, token } = session.client;

  async function leave(): Promise<void> {
    const reply = await session.send({ type: "leave" });
    if (!reply.ok && !session.client.ending) return;
    forgetTable(token);
    go(links.home);
  }

  if (moving) {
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
  return (
    <Dialog key="menu" title={t`Menu`} onClose={onClose}>
      <div class="stack">
        <PreferencesForm />
        {(seat !== undefined || isHost) && (
          <Button icon={phone} onClick={() => setMoving(true)}>
            {t`Move to another device`}
          </Button>
        )}
        <Button kind="danger" icon={exit} disabled={session.link.value !== "open"} onClick={leave}>
          {t`Leave the table`}
        </Button>
        {seat !== undefined && state.status === "playing" && (
          <p class="hint">{t`Leaving gives your cards to a bot for good. To keep your seat, just close the page.`}</p>
        )}
      </div>
    </Dialog>
  );
}
