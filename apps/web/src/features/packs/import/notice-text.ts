import { i18n } from "@lingui/core";
import { formatNotice, type Notice } from "@matchtable/packs";

/** The reader's sentences are extracted from its `notices.ts` into the packs catalogue. */
export function noticeText(notice: Notice): string {
  const translate = (key: string, values: Record<string, unknown>): string => {
    const id = `pack.${key}`;
    return i18n._(id, values);
  };
  return formatNotice(notice, translate, i18n.locale);
}
