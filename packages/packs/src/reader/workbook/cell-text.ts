import type { CellObject } from "@e965/xlsx";
import { dateToSerial, format, getFormatDateInfo } from "numfmt";

const SHORT_DATE = "m/d/yy";
/** A spreadsheet shows these in its user's own order of day and month, which the file does not give. */
const AS_ISO = new Map([
  [SHORT_DATE, "yyyy-mm-dd"],
  [`${SHORT_DATE} h:mm`, "yyyy-mm-dd h:mm"],
]);
const DAYS_FROM_1900_TO_1904 = 1462;

/** As the sheet shows it, so that 50% is not "0.5". SheetJS's own text lacks formats such as "dd.mm.yyyy". */
export function cellText({ t: type, v: value, w: shown = "", z }: CellObject, from1904: boolean): string {
  if (type === "s") return String(value);
  // SheetJS does not name a rare built-in format, such as a Japanese date, on the first cell that has it.
  const code = z === undefined && type === "d" && shown.includes("/") ? SHORT_DATE : z;
  if ((type !== "n" && type !== "d") || typeof code !== "string") return shown;
  if (/^(general|@)?$/i.test(code) || Number.isNaN(Number(value))) return unformatted(value);
  try {
    if (!(value instanceof Date)) return format(code, value);
    // SheetJS moves every date to the count from 1900, which a duration must not follow.
    const { year, month, day } = getFormatDateInfo(code);
    const moved = from1904 && !(year || month || day) ? DAYS_FROM_1900_TO_1904 : 0;
    return format(AS_ISO.get(code) ?? code, Number(dateToSerial(value, { ignoreTimezone: true })) - moved);
  } catch {
    return unformatted(value);
  }
}

function unformatted(value: CellObject["v"]): string {
  // Fifteen digits are all that a spreadsheet shows, which hides the noise of binary fractions.
  if (!(value instanceof Date)) return String(Number(Number(value).toPrecision(15)));
  return (value.toJSON() ?? "").replace(/T00:00:00.000Z|:00.000Z|.000Z/, "").replace("T", " ");
}
