import type { ComponentChildren, VNode } from "preact";
import { shell } from "../messages/shell.ts";
import { links } from "./route.ts";
import { useArrival, useTitle } from "./use-page.ts";
import "./notice.css";

export function Logo(): VNode {
  return <img class="logo" src="icon.svg" alt="" />;
}

interface NoticeProps {
  readonly title: string;
  /** Shown above the title. */
  readonly picture?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A whole page that is one card on the felt. */
export function Notice({ title, picture, children }: NoticeProps): VNode {
  useTitle(title);
  const heading = useArrival<HTMLHeadingElement>(title);
  return (
    <main class="notice felt">
      <div class="notice-card paper panel stack">
        {picture}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {children}
      </div>
      <a class="button button-quiet" href={links.home}>
        <Logo />
        {shell.home}
      </a>
    </main>
  );
}

export function Waiting({ text = shell.loading }: { readonly text?: string }): VNode {
  return (
    <p class="waiting" role="status">
      <span class="waiting-cards" aria-hidden="true">
        <span />
        <span />
        <span />
      </span>
      {text}
    </p>
  );
}

export function WaitingPage({ text }: { readonly text: string }): VNode {
  return (
    <main class="notice felt">
      <h1 class="sr-only">{shell.name}</h1>
      <Waiting text={text} />
    </main>
  );
}
