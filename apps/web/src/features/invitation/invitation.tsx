import type { TableSnapshot } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import eye from "~icons/lucide/eye";
import eyeOff from "~icons/lucide/eye-off";
import squares from "~icons/lucide/qr-code";
import arrow from "~icons/lucide/share-2";
import screen from "~icons/lucide/tv";
import { CopyButton } from "../../kit/copy-button.tsx";
import { Button, Dialog, IconButton } from "../../kit/index.ts";
import { lobby } from "../../messages/lobby.ts";
import { shell } from "../../messages/shell.ts";
import { codeHidden } from "../../session/preferences.ts";
import { links } from "../../session/route.ts";
import { publicLink } from "../../session/server.ts";
import type { GameListing } from "../../stage/game-listing.ts";
import { QrCode } from "./qr-code.tsx";
import "./invitation.css";

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

interface InvitationProps {
  readonly state: TableSnapshot;
  readonly listing: GameListing;
}

export function Invitation({ state, listing }: InvitationProps): VNode {
  const hidden = codeHidden.value;
  const { host, hostname, pathname } = new URL(publicLink(""));
  const [before, after] = lobby.enterAt;
  const toggle = (): void => {
    codeHidden.value = !hidden;
  };
  return (
    <section class="invitation" aria-label={lobby.invite}>
      <div class="invitation-words">
        <p class="invitation-address">
          <span>
            {hidden ? (
              lobby.codeIsHidden
            ) : (
              <>
                {before}
                <strong>{(host + pathname).replace(/\/$/, "")}</strong>
                {after}
              </>
            )}
          </span>
          <IconButton
            size="small"
            icon={hidden ? eye : eyeOff}
            label={hidden ? lobby.showCode : lobby.hideCode}
            onClick={toggle}
          />
        </p>
        <p class="code-cards" role="img" aria-label={hidden ? lobby.codeIsHidden : shell.spell(state.code)}>
          {[...state.code].map((letter, index) => (
            <span key={index} class={hidden ? "code-card code-card-down" : "code-card"}>
              {!hidden && letter}
            </span>
          ))}
        </p>
        <InviteButtons state={state} listing={listing} />
        {state.settings.locked && <p class="hint">{lobby.locked}</p>}
        {LOOPBACK.test(hostname) && <p class="hint">{lobby.onlyHere}</p>}
      </div>
      {!hidden && <QrCode link={publicLink(links.table(state.code))} label={lobby.qr} />}
    </section>
  );
}

export function InviteButtons({ state, listing }: InvitationProps): VNode {
  const [qr, showQr] = useState(false);
  const link = publicLink(links.table(state.code));

  function share(): void {
    // It rejects when the person closes the share sheet, which is no failure.
    navigator.share({ text: lobby.shareText(listing.title()), url: link }).catch(() => {});
  }

  return (
    <div class="invite-buttons">
      {"share" in navigator && (
        <Button icon={arrow} onClick={share}>
          {lobby.share}
        </Button>
      )}
      <CopyButton link={link} label={lobby.copyLink} />
      {!codeHidden.value && (
        <Button class="invite-qr" icon={squares} onClick={() => showQr(true)}>
          {lobby.showQr}
        </Button>
      )}
      {state.settings.allowSpectators && (
        <CopyButton icon={screen} link={publicLink(links.watch(state.code))} label={lobby.copyWatchLink} />
      )}
      {qr && (
        <Dialog title={lobby.scan} onClose={() => showQr(false)}>
          <QrCode link={link} label={lobby.qr} />
        </Dialog>
      )}
    </div>
  );
}
