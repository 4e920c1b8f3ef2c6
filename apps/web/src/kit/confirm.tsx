import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, type ButtonProps } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

interface ConfirmButtonProps extends Pick<ButtonProps, "kind" | "icon" | "disabled"> {
  readonly label: string;
  readonly question: string;
  /** Each is a way to say yes. */
  readonly answers: readonly { readonly label: string; act(): unknown }[];
  /** What will happen. */
  readonly children: ComponentChildren;
}

/** A button for what cannot be undone. It asks first. */
export function ConfirmButton({ label, question, answers, children, ...button }: ConfirmButtonProps): VNode {
  const [asking, ask] = useState(false);
  const close = (): void => ask(false);
  const footer = (
    <>
      <Button onClick={close}>{t`Cancel`}</Button>
      {answers.map((answer) => (
        <Button
          key={answer.label}
          kind="danger"
          disabled={button.disabled}
          onClick={() => {
            close();
            answer.act();
          }}
        >
          {answer.label}
        </Button>
      ))}
    </>
  );
  return (
    <>
      <Button {...button} onClick={() => ask(true)}>
        {label}
      </Button>
      {asking && (
        <Dialog title={question} footer={footer} onClose={close}>
          <div class="stack">{children}</div>
        </Dialog>
      )}
    </>
  );
}
