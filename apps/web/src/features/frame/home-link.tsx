import type { VNode } from "preact";
import { shell } from "../../messages/shell.ts";
import { links } from "../../session/route.ts";
import { Logo } from "../page/message-page.tsx";
import "./header.css";

export function HomeLink(): VNode {
  return (
    <a class="header-home" href={links.home} aria-label={shell.home}>
      <Logo />
    </a>
  );
}
