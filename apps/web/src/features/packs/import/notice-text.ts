import { i18n } from "@lingui/core";
import { formatNotice, type Notice } from "@matchtable/packs";

/** The reader's sentences are extracted from its `notices.ts` into the packs catalogue. */
export function noticeText(notice: Notice): string {
  return formatNotice(notice, (key, values) => i18n._(`pack.${key}`, values), i18n.locale);
}
