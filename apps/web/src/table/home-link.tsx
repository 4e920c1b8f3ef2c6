import type { VNode } from "preact";
import { shell } from "../messages/shell.ts";
import { Logo } from "../shell/notice.tsx";
import { links } from "../shell/route.ts";
import "./header.css";

export function HomeLink(): VNode {
  return (
    <a class="header-home" href={links.home} aria-label={shell.home}>
      <Logo />
    </a>
  );
}
