import type { Notice, NoticeKey } from "./make-notice.ts";

/** `translate` formats the message with this key, and `locale` says how the items of a list are joined. */
export function formatNotice(
  { code, params }: Notice,
  translate: (key: NoticeKey, values: Record<string, string | number>) => string,
  locale: string,
): string {
  const format = (part: Notice): string => formatNotice(part, translate, locale);
  const values = Object.entries(params).map(([name, param]) => {
    if (typeof param !== "object") return [name, param];
    // The project's English has no comma before a list's "and".
    const list = new Intl.ListFormat(locale === "en" ? "en-GB" : locale);
    return [name, "code" in param ? format(param) : list.format(param.map(format))];
  });
  return translate(
    (params.reason ? `${code}.${params.reason}` : code) as NoticeKey,
    Object.fromEntries(values),
  );
}
