import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import chain from "~icons/lucide/link";
import type { ButtonProps } from "./button.tsx";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { toast } from "./toast.tsx";

interface CopyButtonProps extends Pick<ButtonProps, "kind" | "icon"> {
  readonly link: string;
  readonly label: string;
}

export function CopyButton({ link, label, kind, icon = chain }: CopyButtonProps): VNode {
  const [byHand, setByHand] = useState(false);

  async function copy(button: HTMLElement): Promise<void> {
    const done = await (navigator.clipboard?.writeText(link).then(
      () => true,
      () => copyBySelection(link, button),
    ) ?? copyBySelection(link, button));
    if (done) toast(t`Link copied.`);
    else setByHand(true);
  }

  return (
    <>
      <Button kind={kind} icon={icon} onClick={(event) => copy(event.currentTarget)}>
        {label}
      </Button>
      {byHand && (
        <Dialog title={t`Copy this link`} onClose={() => setByHand(false)}>
          <input
            class="input"
            aria-label={label}
            value={link}
            readOnly
            autofocus
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}

/** A plain-HTTP page has no clipboard API. The field goes beside the button, since a dialog makes the rest inert. */
function copyBySelection(text: string, button: HTMLElement): boolean {
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "sr-only",
  });
  button.after(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const done = document.execCommand("copy");
  field.remove();
  button.focus();
  return done;
}
