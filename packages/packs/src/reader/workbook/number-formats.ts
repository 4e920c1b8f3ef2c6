import { decodeXML } from "entities/decode";
import { format } from "numfmt";
import { attribute, tagsNamed } from "./xml.ts";

const ISO_DATE = "yyyy-mm-dd";
/** The formats that a workbook names only by number. Those that follow the reader's locale become ISO dates. */
const BUILT_IN: Readonly<Record<string, string>> = {
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  9: "0%",
  10: "0.00%",
  11: "0.00E+00",
  12: "# ?/?",
  13: "# ??/??",
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  22: `${ISO_DATE} h:mm`,
  45: "mm:ss",
  46: "[h]:mm:ss",
  ...Object.fromEntries([14, 27, 28, 29, 30, 31, 36, 50, 57, 58].map((id) => [id, ISO_DATE])),
};
const DAYS_FROM_1900_TO_1904 = 1462;
const LONGEST_FORMAT = 255;

/** Shows a cell's number as the sheet does, so that 50% is not "0.5" and a date is not "45292". */
export function numberFormatter(styles: string, workbook: string): (value: number, style: number) => string {
  const custom = new Map(
    tagsNamed(styles, "numFmt").map((tag) => [attribute(tag, "numFmtId"), attribute(tag, "formatCode")]),
  );
  const cellStyles = styles.slice(Math.max(0, styles.search(/[<:]cellXfs\b/)));
  const codes = tagsNamed(cellStyles, "xf").map((tag) => {
    const id = attribute(tag, "numFmtId");
    return decodeXML(custom.get(id) ?? BUILT_IN[Number(id)] ?? "");
  });
  const from1904 = /\bdate1904=["'](1|true)/.test(workbook);

  return (value, style) => {
    const code = codes[style] ?? "";
    // Fifteen digits are all that a spreadsheet shows, which hides the noise of binary fractions.
    const plain = String(Number(value.toPrecision(15)));
    if (/^(general|@)?$/i.test(code) || code.length > LONGEST_FORMAT) return plain;
    const isDate = /[dy]/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|\\./g, ""));
    try {
      return format(code, value + (isDate && from1904 ? DAYS_FROM_1900_TO_1904 : 0));
    } catch {
      return plain;
    }
  };
}
