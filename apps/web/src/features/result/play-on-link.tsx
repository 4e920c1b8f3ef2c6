import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import "./play-on-link.css";

/** Beside a mistake in a review. A match that came from a file has no `href`. */
export function PlayOnLink({ href }: { readonly href: string | undefined }): VNode | null {
  return href ? <a class="play-on-link" href={href}>{t`Play on from here`}</a> : null;
}
