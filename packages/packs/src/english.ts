import { setupI18n } from "@lingui/core";
import { compileMessage } from "@lingui/message-utils/compileMessage";
import type { Refusal } from "@matchtable/rules";
import { formatNotice } from "./reader/format-notice.ts";
import { remarkOn } from "./reader/grid/entries.ts";
import { excerpt, type Notice } from "./reader/make-notice.ts";
import { NOTICES } from "./reader/notices.ts";
import type { ParsedPack } from "./reader/parsed-pack.ts";

const i18n = setupI18n({ locale: "en", messages: { en: NOTICES } }).setMessagesCompiler(compileMessage);

export function inEnglish(notice: Notice): string {
  return formatNotice(notice, i18n.t, i18n.locale);
}

export function errorInEnglish(notice: Notice): Refusal["error"] {
  return { code: notice.code, message: inEnglish(notice) };
}

/** The guesses about the whole file, then a line for each row that was left out or deserves a look. */
export function warningsOf({ notices, entries }: ParsedPack): string[] {
  const rows = entries.flatMap((entry) => {
    const remark = remarkOn(entry);
    if (!remark) return [];
    const verdict = entry.omission ? "was left out" : "needs a look";
    return `Row ${entry.row} (“${excerpt(entry.name || entry.meaning)}”) ${verdict}. ${inEnglish(remark)}`;
  });
  return [...notices.map(inEnglish), ...rows];
}
