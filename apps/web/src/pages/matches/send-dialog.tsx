import { t } from "@lingui/core/macro";
import { packForLink } from "@matchtable/packs/link";
import { TRANSFER_LIMITS, type Transfer, transferSchema } from "@matchtable/protocol/transfer";
import type { VNode } from "preact";
import download from "~icons/lucide/download";
import { QrCode } from "../../features/invitation/qr-code.tsx";
import { CopyButton } from "../../kit/copy-button.tsx";
import { Button, Dialog, Problem, saveFile, useLoaded, Waiting } from "../../kit/index.ts";
import { codeHidden } from "../../session/preferences.ts";
import { links } from "../../session/route.ts";
import { publicLink } from "../../session/server.ts";
import { gatherBelongings } from "./belongings.ts";
import { tooLargeText } from "./read-transfer.ts";
import { TransferContents } from "./transfer-contents.tsx";

/** A denser code is hard to scan from a phone's screen. */
const QR_CHARACTERS = 1000;

interface Parcel {
  readonly transfer: Transfer;
  readonly file: Blob;
  /** Absent if there is too much for a link. */
  readonly text?: string;
}

/** Rejects with what the other device would refuse. */
async function wrap(): Promise<Parcel> {
  const transfer = transferSchema.parse(await gatherBelongings());
  const file = new Blob([JSON.stringify(transfer)]);
  if (file.size > TRANSFER_LIMITS.bytes) throw new RangeError("Too large.");
  return { transfer, file, text: packForLink(transfer) };
}

export function SendDialog({ onClose }: { onClose(): void }): VNode {
  const { value, error } = useLoaded(wrap);
  return (
    <Dialog title={t`Send to another device`} onClose={onClose}>
      {value ? <Ways {...value} /> : error ? <Problem text={tooLargeText()} /> : <Waiting />}
    </Dialog>
  );
}

function Ways({ transfer, file, text }: Parcel): VNode {
  const link = text && publicLink(links.belongings(text));
  return (
    <div class="stack">
      <TransferContents transfer={transfer} />
      <p>{t`They are added to whatever the other device has, and stay here too. Keep the link or file to yourself: whoever has it can see and play your cards.`}</p>
      {link && link.length <= QR_CHARACTERS && !codeHidden.value && (
        <QrCode link={link} label={t`QR code of your private link`} />
      )}
      {link ? (
        <CopyButton kind="primary" link={link} label={t`Copy my private link`} />
      ) : (
        <p class="hint">{t`This is too much for a link, so it goes as a file.`}</p>
      )}
      <Button
        kind={link ? "plain" : "primary"}
        icon={download}
        onClick={() => saveFile("matchtable-private.json", "application/json", file)}
      >
        {t`Save as a file`}
      </Button>
      <p class="hint">{t`To open the file there, choose “Your matches and other devices” in the home page’s settings.`}</p>
    </div>
  );
}
