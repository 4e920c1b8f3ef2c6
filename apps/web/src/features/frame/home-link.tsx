import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { links } from "../../session/route.ts";
import { Logo } from "../page/message-page.tsx";
import "./header.css";

export function HomeLink(): VNode {
  return (
    <a class="header-home" href={links.home} aria-label={t`Matchtable home`}>
      <Logo />
    </a>
  );
}
