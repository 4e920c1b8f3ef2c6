import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";

// lingui-set context="title of a built-in pack, whose cards are in English"
const BUILT_IN: Partial<Record<string, MessageDescriptor>> = {
  capitals: msg`Countries and their capitals`,
  elements: msg`Chemical elements and their symbols`,
  "given-names": msg`Given names and their meanings`,
  spanish: msg`Everyday Spanish`,
};
// lingui-reset

/** A built-in pack's title is translated. Someone's own stays as they wrote it. */
export function packTitle({ id, title }: { readonly id?: string; readonly title: string }): string {
  const known = BUILT_IN[id ?? ""];
  return known ? t(known) : title;
}
