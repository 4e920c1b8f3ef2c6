import type { VNode } from "preact";
import { useState } from "preact/hooks";
import exit from "~icons/lucide/log-out";
import phone from "~icons/lucide/smartphone";
import { Button, Dialog } from "../kit/index.ts";
import { CopyButton } from "../lobby/copy-button.tsx";
import { Qr } from "../lobby/qr.tsx";
import { table } from "../messages/table.ts";
import { forgetPlace } from "../shell/places.ts";
import { codeHidden } from "../shell/preferences.ts";
import { PreferencesForm } from "../shell/preferences-form.tsx";
import { go, links } from "../shell/route.ts";
import { publicLink } from "../shell/server.ts";
import type { Session } from "./session.ts";

export function Menu({ session, onClose }: { readonly session: Session; onClose(): void }): VNode {
  const [moving, setMoving] = useState(false);
  const { state, seat, isHost } = session.scene.value;
  const { code, token } = session.client;

  async function leave(): Promise<void> {
    const reply = await session.send({ type: "leave" });
    if (!reply.ok && !session.client.ending) return;
    forgetPlace(token);
    go(links.home);
  }

  if (moving) {
    const link = publicLink(links.seat(code, token));
    return (
      <Dialog key="seat" title={table.moveSeat} onClose={onClose}>
        <div class="stack">
          <p>{table.moveSeatHint}</p>
          {!codeHidden.value && <Qr link={link} label={table.seatQr} />}
          <CopyButton kind="primary" link={link} label={table.copySeatLink} />
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog key="menu" title={table.menu} onClose={onClose}>
      <div class="stack">
        <PreferencesForm />
        {(seat !== undefined || isHost) && (
          <Button icon={phone} onClick={() => setMoving(true)}>
            {table.moveSeat}
          </Button>
        )}
        <Button kind="danger" icon={exit} disabled={session.link.value !== "open"} onClick={leave}>
          {table.leave}
        </Button>
        {seat !== undefined && state.status === "playing" && <p class="hint">{table.leaveHint}</p>}
      </div>
    </Dialog>
  );
}
