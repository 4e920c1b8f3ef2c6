import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { CopyButton } from "../../kit/copy-button.tsx";
import { Dialog } from "../../kit/index.ts";
import { codeHidden } from "../../session/preferences.ts";
import { QrCode } from "./qr-code.tsx";

interface PrivateLinkProps {
  readonly link: string;
  onClose(): void;
  /** What the link gives its holder. */
  readonly children: ComponentChildren;
}

export function PrivateLinkDialog({ link, onClose, children }: PrivateLinkProps): VNode {
  return (
    <Dialog title={t`Move to another device`} onClose={onClose}>
      <div class="stack">
        <p>{children}</p>
        {!codeHidden.value && <QrCode link={link} label={t`QR code of your private link`} />}
        <CopyButton kind="primary" link={link} label={t`Copy my private link`} />
      </div>
    </Dialog>
  );
}
