import type { VNode } from "preact";
import { useState } from "preact/hooks";
import exit from "~icons/lucide/log-out";
import phone from "~icons/lucide/smartphone";
import { QrCode } from "../../features/invitation/qr-code.tsx";
import { PreferencesForm } from "../../features/settings/preferences-form.tsx";
import { CopyButton } from "../../kit/copy-button.tsx";
import { Button, Dialog } from "../../kit/index.ts";
import { table as tableText } from "../../messages/table.ts";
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
      <Dialog key="seat" title={tableText.moveSeat} onClose={onClose}>
        <div class="stack">
          <p>{tableText.moveSeatHint}</p>
          {!codeHidden.value && <QrCode link={link} label={tableText.seatQr} />}
          <CopyButton kind="primary" link={link} label={tableText.copySeatLink} />
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog key="menu" title={tableText.menu} onClose={onClose}>
      <div class="stack">
        <PreferencesForm />
        {(seat !== undefined || isHost) && (
          <Button icon={phone} onClick={() => setMoving(true)}>
            {tableText.moveSeat}
          </Button>
        )}
        <Button kind="danger" icon={exit} disabled={session.link.value !== "open"} onClick={leave}>
          {tableText.leave}
        </Button>
        {seat !== undefined && state.status === "playing" && <p class="hint">{tableText.leaveHint}</p>}
      </div>
    </Dialog>
  );
}
