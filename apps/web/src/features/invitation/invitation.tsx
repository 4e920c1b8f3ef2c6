import { t } from "@lingui/core/macro";
import type { TableSettings } from "@matchtable/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import eye from "~icons/lucide/eye";
import eyeOff from "~icons/lucide/eye-off";
import squares from "~icons/lucide/qr-code";
import arrow from "~icons/lucide/share-2";
import screen from "~icons/lucide/tv";
import { withBold } from "../../i18n/index.ts";
import { CopyButton } from "../../kit/copy-button.tsx";
import { Button, Dialog, IconButton } from "../../kit/index.ts";
import { codeHidden } from "../../session/preferences.ts";
import { links } from "../../session/route.ts";
import { publicLink } from "../../session/server.ts";
import type { GameListing } from "../../stage/game-listing.ts";
import { QrCode } from "./qr-code.tsx";
import "./invitation.css";

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

interface InvitationProps {
  readonly state: {
    readonly code: string;
    readonly settings: Pick<TableSettings, "locked" | "allowSpectators">;
  };
  readonly listing: GameListing;
  /** For a party: the button that stands in place of the watch link. */
  readonly projector?: VNode;
}

/** Where to type a code, as it is said aloud. */
export function spokenAddress(): string {
  const { host, pathname } = new URL(publicLink(""));
  return (host + pathname).replace(/\/$/, "");
}

export function CodeCards({ code }: { readonly code: string }): VNode {
  const hidden = codeHidden.value;
  return (
    <p
      class="code-cards"
      role="img"
      translate={false}
      aria-label={hidden ? t`The code is hidden` : t`Table code ${{ letters: [...code].join(" ") }}`}
    >
      {[...code].map((letter, index) => (
        <span key={index} class={hidden ? "code-card code-card-down" : "code-card"}>
          {!hidden && letter}
        </span>
      ))}
    </p>
  );
}

export function Invitation({ state, listing, projector }: InvitationProps): VNode {
  const hidden = codeHidden.value;
  const { hostname } = new URL(publicLink(""));
  const address = spokenAddress();
  const toggle = (): void => {
    codeHidden.value = !hidden;
  };
  return (
    <section class="invitation" aria-label={t`Invite your friends`}>
      <div class="invitation-words">
        <p class="invitation-address">
          <span>
            {hidden ? t`The code is hidden` : withBold(t`Enter this code at <b>${address}</b>`, "strong")}
          </span>
          <IconButton
            icon={hidden ? eye : eyeOff}
            label={hidden ? t`Show the code` : t`Hide the code`}
            onClick={toggle}
          />
        </p>
        <CodeCards code={state.code} />
        <InviteButtons state={state} listing={listing} projector={projector} />
        {state.settings.locked && (
          <p class="hint">
            {projector
              ? t`The party is locked, so nobody new can join.`
              : t`The table is locked, so nobody new can join.`}
          </p>
        )}
        {LOOPBACK.test(hostname) && (
          <p class="hint">{t`This address works only on this computer. Open the page by its network address to invite others.`}</p>
        )}
      </div>
      {!hidden && <QrCode link={publicLink(links.table(state.code))} label={t`QR code of the invitation`} />}
    </section>
  );
}

export function InviteButtons({ state, listing, projector }: InvitationProps): VNode {
  const [qr, showQr] = useState(false);
  const link = publicLink(links.table(state.code));

  function share(): void {
    // It rejects when the person closes the share sheet, which is no failure.
    navigator
      .share({ text: t`Come and play ${{ game: listing.title() }} with me`, url: link })
      .catch(() => {});
  }

  return (
    <div class="invite-buttons">
      {"share" in navigator && (
        <Button icon={arrow} onClick={share}>
          {t({ message: "Share", context: "button" })}
        </Button>
      )}
      <CopyButton link={link} label={t`Copy link`} />
      {!codeHidden.value && (
        <Button class="invite-qr" icon={squares} onClick={() => showQr(true)}>
          {t`QR code`}
        </Button>
      )}
      {projector}
      {!projector && state.settings.allowSpectators && (
        <CopyButton icon={screen} link={publicLink(links.watch(state.code))} label={t`Watch link`} />
      )}
      {qr && (
        <Dialog title={t`Scan to join`} onClose={() => showQr(false)}>
          <QrCode link={link} label={t`QR code of the invitation`} />
        </Dialog>
      )}
    </div>
  );
}
