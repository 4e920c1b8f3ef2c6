import { t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { Button, Waiting } from "../../kit/index.ts";
import { links, revisit } from "../../session/route.ts";
import { useScreenFocus } from "./use-screen-focus.ts";
import { useTitle } from "./use-title.ts";
import "./message-page.css";

export function Logo(): VNode {
  return <img class="logo" src="icon.svg" alt="" />;
}

export interface MessagePageProps {
  readonly title: string;
  /** Shown above the title. */
  readonly picture?: ComponentChildren;
  readonly text?: string;
  /** The label of a button, which opens the same address afresh unless `onAction` is given. */
  readonly action?: string;
  readonly onAction?: () => void;
  readonly children?: ComponentChildren;
}

/** A whole page with one short message or form. */
export function MessagePage(props: MessagePageProps): VNode {
  const { title, picture, text, action, onAction = revisit, children } = props;
  useTitle(title);
  const heading = useScreenFocus<HTMLHeadingElement>(title);
  return (
    <main class="message-page felt">
      <div class="message-card paper panel stack">
        {picture}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {text && <p>{text}</p>}
        {action && (
          <Button kind="primary" onClick={onAction}>
            {action}
          </Button>
        )}
        {children}
      </div>
      <a class="button button-quiet" href={links.home}>
        <Logo />
        {t`Matchtable home`}
      </a>
    </main>
  );
}

export function WaitingPage({ text }: { readonly text?: string }): VNode {
  return (
    <main class="message-page felt">
      <h1 class="sr-only">Matchtable</h1>
      <Waiting text={text} />
    </main>
  );
}
